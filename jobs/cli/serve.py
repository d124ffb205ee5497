import logging
import signal
import socket
from collections.abc import Callable

import click
from waitress.server import create_server

from app.core.errors import InputError
from app.services import accounts
from app.settings import Settings
from app.web import create_app
from jobs.runner import Runner

DEFAULT_PORT = 8400
_THREADS = 16


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=DEFAULT_PORT, show_default=True, type=click.IntRange(0, 65535))
def command(host: str, port: int) -> None:
    """Serve the app and run its jobs."""

    def announce(base: str) -> None:
        if accounts.needs_setup():
            click.echo(
                f"Create the owner's account (this link works once): {base}/setup/{accounts.issue_ticket('setup')}"
            )

    serve(host, port, announce)


def serve(host: str, port: int, announce: Callable[[str], None]) -> None:
    """Until SIGINT or SIGTERM. `announce` is called, in an app context, with the address to put in links."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --port.") from error
    app = create_app(Settings())
    server = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        ident="Proofdesk",
        max_request_body_size=app.config["MAX_CONTENT_LENGTH"],
    )
    shown_host = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    base = f"http://{shown_host}:{listener.getsockname()[1]}"

    runner = Runner(app)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    runner.start()
    try:
        click.echo(f"Proofdesk is at {base}  (Ctrl-C stops it)")
        with app.app_context():
            announce(base)
        server.run()
    except KeyboardInterrupt:
        pass
    finally:
        runner.stop()
        app.extensions["engine"].close()
