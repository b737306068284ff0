"""The `design` command."""

from pathlib import Path
from typing import Annotated

import typer

from plainodds.cli.options import AnyMode, AsJson, GameName
from plainodds.cli.output import say, show
from plainodds.cli.progress import progress_bar


def design(
    name: GameName,
    rtp: Annotated[str, typer.Option(metavar="R", help="The return, as 0.96 or 96%.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The game file to write.")],
    mode: AnyMode = None,
    deviation: Annotated[
        str | None, typer.Option(metavar="D", help="The standard deviation of a round, in stakes.")
    ] = None,
    top: Annotated[str | None, typer.Option(metavar="T", help="The top multiplier.")] = None,
    hit: Annotated[
        str | None, typer.Option(metavar="H", help="The chance of any return, as 0.3 or 30%.")
    ] = None,
    step: Annotated[
        str | None, typer.Option(metavar="S", help="Prizes are multiples of this. Default: 0.01.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find the prizes of a one-draw game for a target return."""
    from plainodds.analysis import design as analysis

    goals = {"deviation": deviation, "top": top, "hit": hit, "step": step}
    with progress_bar():
        result = analysis.design(name, rtp, mode, **goals, out=out)
    show(result, as_json)
    if not as_json:
        say(f"Wrote {out}")
