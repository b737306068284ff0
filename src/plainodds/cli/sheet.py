"""The commands that lay out a game's figures: `table`, `sheet` and `diff`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from plainodds.cli.options import AnyMode, AsJson, GameName, Pick, PolicyKey
from plainodds.cli.output import say, show
from plainodds.cli.progress import progress_bar

if TYPE_CHECKING:
    from plainodds.analysis.diff import Diff
    from plainodds.analysis.sheet import Sheet, Sheets
    from plainodds.analysis.table import PrizeTable

Document = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Save as .xlsx, .html, .csv, .md or .json.")
]


def table(
    name: GameName,
    mode: AnyMode = None,
    policy: PolicyKey = None,
    pick: Pick = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save as .csv, .xlsx or .json.")
    ] = None,
    grid: Annotated[
        bool, typer.Option("--grid", help="Only the prizes: modes across, steps or scores down.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show or save every prize, with its chance and return."""
    from plainodds.analysis import table as analysis

    _check_name(out, analysis.FORMATS)
    with progress_bar():
        result = analysis.table(name, mode, policy=policy, pick=pick, grid=grid)
    _deliver(result, out, as_json)


def sheet(
    names: Annotated[
        list[str],
        typer.Argument(metavar="GAME...", help="Games that ship, or game files."),
    ],
    mode: AnyMode = None,
    policy: PolicyKey = None,
    pick: Pick = None,
    out: Document = None,
    as_json: AsJson = False,
) -> None:
    """Show or save a PAR sheet. Several games are set side by side."""
    from plainodds.analysis import sheet as analysis

    _check_name(out, analysis.FORMATS)
    with progress_bar():
        several = analysis.sheet(names, mode, policy=policy, pick=pick)
    result = several if len(names) > 1 else several.sheets[0]
    _deliver(result, out, as_json, *result.answers())


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A game, as it was.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="A game, as it is.")],
    out: Document = None,
    as_json: AsJson = False,
) -> None:
    """Show or save the rules, prizes and figures that differ between two games."""
    from plainodds.analysis import diff as analysis

    _check_name(out, analysis.FORMATS)
    with progress_bar():
        result = analysis.diff(old, new)
    _deliver(result, out, as_json)


def _check_name(out: Path | None, formats: tuple[str, ...]) -> None:
    """Before the work, which may be long."""
    from plainodds.analysis.documents.saving import check_out

    if out:
        check_out(out, formats)


def _deliver(
    result: "PrizeTable | Sheet | Sheets | Diff", out: Path | None, as_json: bool, *answers: str
) -> None:
    """`answers` are said even of a result that goes to a file."""
    if out:
        result.save(out)
    if out and not as_json:
        say(*answers, f"Wrote {out}")
    else:
        show(result, as_json)
