"""The command line: options in, tables or JSON out.

Each command imports its work inside its function, so `--help` and small commands start quickly.
"""

import atexit
import gc
from typing import Annotated

import typer

import plainodds
from plainodds.cli import audit, design, games, odds, prove, risk, sheet, simulate, site, verify
from plainodds.cli.ending import run

app = typer.Typer(
    help="Play-money games whose odds are proved. Start with: plainodds play",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for command in (
    *site.COMMANDS,
    games.games,
    games.new,
    odds.odds,
    prove.prove,
    simulate.simulate,
    risk.risk,
    design.design,
    sheet.table,
    audit.audit,
    sheet.sheet,
    sheet.diff,
    verify.verify,
):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"plainodds {plainodds.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Holds the options that come before a command."""


def main() -> None:
    # A command is short-lived, so looking for cycles, often and again at exit, only slows it.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    run(app)
