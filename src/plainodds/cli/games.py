"""The commands about game files."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from plainodds.cli.options import AsJson
from plainodds.cli.output import print_json, print_table, say
from plainodds.display import percent, ranges


def games(as_json: AsJson = False) -> None:
    """List the built-in games."""
    from plainodds.loading import load_games

    builtin = load_games()
    if as_json:
        rows = [
            {"name": g.name, "kind": g.kind, "modes": g.modes, "title": g.title(), "rtp": g.rtp}
            for g in builtin
        ]
        print_json({"games": rows})
    else:
        print_table(
            ["Name", "Title", "Kind", "Modes", "Return"],
            [(g.name, g.title(), g.kind, ranges(g.modes), percent(g.rtp)) for g in builtin],
        )


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, as in my.toml.")],
    like: Annotated[
        str | None, typer.Option(metavar="GAME", help="Start from a copy of this game.")
    ] = None,
) -> None:
    """Write a commented game file to edit."""
    from plainodds.catalogue.starter import STARTER, write_copy
    from plainodds.loading import load_game

    path = file if file.suffix or not file.name else file.with_suffix(".toml")
    write_copy(STARTER if like is None else Path(load_game(like).spec.source), path)
    say(f"Wrote {path}. Edit it, then run:", f"plainodds play {shlex.quote(str(path))}")
