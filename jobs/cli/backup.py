from pathlib import Path

import click

from app.services.backups import back_up
from app.settings import Settings


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Write the database and the secret key to a new file. The server can keep running."""
    back_up(Settings(), file)
    click.echo(f"Backed up to {file} ({file.stat().st_size / 1e6:,.1f} MB). It holds the secret key: keep it private.")
