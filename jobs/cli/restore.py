from pathlib import Path

import click

from app.core.errors import InputError
from app.services.backups import restore
from app.settings import Settings
from jobs.leases import anyone_working


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Restore a backup into an empty data folder, or an empty PostgreSQL database. It overwrites nothing."""
    settings = Settings()
    if anyone_working(settings.folder):
        raise InputError(f"Proofdesk is running on {settings.folder}. Stop it first, or restore into another folder.")
    restore(settings, file)
    where = f"PostgreSQL, with its key in {settings.folder}" if settings.database_url else settings.folder
    click.echo(f"Restored to {where}. Start it with: proofdesk serve")
