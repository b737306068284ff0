"""The `audit` command."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from plainodds.cli.options import AnyMode, AsJson, GameName
from plainodds.cli.output import show
from plainodds.cli.progress import progress_bar


def audit(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A table of prizes: CSV, .xlsx, .xls or .ods.")
    ],
    name: GameName,
    mode: AnyMode = None,
    modes: Annotated[
        Literal["across", "down"] | None,
        typer.Option(help="Which way the modes run, if the table does not show it."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which sheet, if a workbook has several.")
    ] = None,
    cells: Annotated[
        str | None, typer.Option("--range", metavar="B3:H20", help="Read only these cells.")
    ] = None,
    rtp: Annotated[
        str | None,
        typer.Option(metavar="R", help="Fail if a mode can return more, as in 96%. Default: 100%."),
    ] = None,
    problems: Annotated[bool, typer.Option("--problems", help="List only what is wrong.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show what a game returns if it pays the prizes of a spreadsheet."""
    from plainodds.analysis import audit as analysis

    with progress_bar():
        result = analysis.audit(
            file, name, mode, modes=modes, sheet=sheet, range=cells, rtp=rtp, problems=problems
        )
    show(result, as_json)
    if not result.holds:
        raise typer.Exit(1)
