"""The `verify` command."""

from pathlib import Path
from typing import Annotated

import typer

from plainodds.cli.options import AsJson, GameNames
from plainodds.cli.output import show
from plainodds.cli.progress import progress_bar


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A history, exported as JSON.")],
    names: GameNames = None,
    as_json: AsJson = False,
) -> None:
    """Replay an exported history, and name each fault."""
    from plainodds.analysis import verify as analysis

    with progress_bar():
        result = analysis.verify(file, names or ())
    show(result, as_json)
    if result.faults:
        raise typer.Exit(1)
