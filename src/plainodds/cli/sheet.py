"""The commands that lay out a game's figures: `table`, `sheet` and `diff`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from plainodds.cli.options import AnyMode, AsJson, GameName, Pick, PolicyKey
from plainodds.cli.output import say, show
from plainodds.cli.progress import progress_bar

if TYPE_CHECKING:
    from plainodds.analysis.sheet import Sheet
    from plainodds.analysis.table import PrizeTable


def table(
    name: GameName,
    mode: AnyMode = None,
    policy: PolicyKey = None,
    pick: Pick = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save as .csv, .xlsx or .json.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show or save every prize, with its chance and return."""
    from plainodds.analysis import table as analysis

    _check_name(out, analysis.FORMATS)
    with progress_bar():
        result = analysis.table(name, mode, policy=policy, pick=pick)
    _deliver(result, out, as_json)


def sheet(
    name: GameName,
    mode: AnyMode = None,
    policy: PolicyKey = None,
    pick: Pick = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save as .xlsx, .html, .csv, .md or .json.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show or save a game's PAR sheet."""
    from plainodds.analysis import sheet as analysis

    _check_name(out, analysis.FORMATS)
    with progress_bar():
        result = analysis.sheet(name, mode, policy=policy, pick=pick)
    _deliver(result, out, as_json)


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A game, as it was.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="A game, as it is.")],
    as_json: AsJson = False,
) -> None:
    """Show the rules, prizes and figures that differ between two games."""
    from plainodds.analysis import diff as analysis

    with progress_bar():
        result = analysis.diff(old, new)
    show(result, as_json)


def _check_name(out: Path | None, formats: tuple[str, ...]) -> None:
    """Before the work, which may be long."""
    from plainodds.analysis.documents.saving import check_out

    if out:
        check_out(out, formats)


def _deliver(result: "PrizeTable | Sheet", out: Path | None, as_json: bool) -> None:
    if out:
        result.save(out)
    if out and not as_json:
        say(f"Wrote {out}")
    else:
        show(result, as_json)
