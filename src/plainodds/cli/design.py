"""The `design` command."""

import re
from pathlib import Path
from typing import Annotated

import typer

from plainodds.cli.options import AnyMode, AsJson, GameName
from plainodds.cli.output import say, show
from plainodds.cli.progress import progress_bar
from plainodds.errors import InputError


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
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="SCORE=PRIZE", help="Pins the prize of a score or step. Repeatable."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Rescale a game's prizes to a target return, find new ones, or tune its strips."""
    from plainodds.analysis import design as analysis

    goals = {"deviation": deviation, "top": top, "hit": hit, "step": step}
    with progress_bar():
        result = analysis.design(name, rtp, mode, **goals, keep=_pins(keep or []), out=out)
    show(result, as_json)
    if not as_json:
        say(f"Wrote {out}")


def _pins(given: list[str]) -> dict[int, str]:
    pins = {}
    for text in given:
        if not (found := re.fullmatch(r"\s*(\d{1,15})\s*=\s*(\S+)\s*", text)):
            raise InputError(f"--keep takes a score and its prize, as in 6=500, not {text[:40]!r}.")
        if int(found[1]) in pins:
            raise InputError(f"--keep names {int(found[1])} twice. Give each score once.")
        pins[int(found[1])] = found[2]
    return pins
