"""Measures Proofdesk against its speed targets, and exits 1 if any is missed.

It works in temporary folders, against an agent and graders of its own on loopback. Name PARTS to run only those.
"""

import sys
import time
from contextlib import closing

import click

from app.web.reports.seal_check import CHECKS_PER_MINUTE
from tools.bench import crowd, demo, growth, heavy, large_audit, limits, pages, pdf, starts, work
from tools.bench.bench import Bench
from tools.bench.figures import Figure, table
from tools.bench.stand_ins import StandIns

_MODULES = (pages, heavy, crowd, growth, pdf, demo, starts, large_audit, limits)
PARTS = {module.__name__.rpartition(".")[2]: module.measure for module in _MODULES} | work.PARTS
# The seal check is timed twice on one server, each time after a first request, and has a rate limit.
_MOST_SAMPLES = CHECKS_PER_MINUTE // 2 - 1


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--agents", default=5, type=click.IntRange(1), help="In the usual store.")
@click.option("--runs", default=200, type=click.IntRange(10), help="Sealed runs in the usual store.")
@click.option("--scenarios", default=120, type=click.IntRange(10), help="In each of those runs.")
@click.option("--times", default=10, type=click.IntRange(2), help="How much larger the large store and inputs are.")
@click.option("--samples", default=20, type=click.IntRange(1, _MOST_SAMPLES), help="Requests behind each p95.")
@click.option("--heavy-results", default=1000, type=click.IntRange(1), help="Results of 200 kB in the heavy run.")
@click.option("--clients", default=50, type=click.IntRange(1, 300), help="How many open one report link at once.")
@click.option("--flat-out", default=2000, type=click.IntRange(10), help="Scenarios in the flat-out run.")
@click.option("--conversations", default=100_000, type=click.IntRange(10), help="In the large audit.")
@click.option("--rounds", default=3, type=click.IntRange(1), help="Of the demo and of each flat-out run.")
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="For the server. 0 takes any that is free.")
@click.option("--all", "everything", is_flag=True, help="List every address, not only those that miss a target.")
def main(parts: tuple[str, ...], everything: bool, **sizes: int) -> None:
    figures: list[Figure] = []
    with closing(StandIns()) as stand_ins:
        bench = Bench(stand_ins, **sizes)
        for name in parts or PARTS:
            started = time.monotonic()
            try:
                for figure in PARTS[name](bench):
                    figures.append(figure)
            except click.ClickException as failure:
                click.echo(failure.message, err=True)
                figures.append(
                    Figure(f"The part “{name}”", "cut short", "whole", False, failure.message.split("\n")[0])
                )
            click.echo(f"{name}: {time.monotonic() - started:.0f} s", err=True)
    click.echo(table([figure for figure in figures if everything or not (figure.detail and figure.met)]))
    sys.exit(not all(figure.met for figure in figures))


if __name__ == "__main__":
    main()
