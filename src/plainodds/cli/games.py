"""The commands about game files."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from plainodds.cli.options import All, AsJson
from plainodds.cli.output import print_json, print_report, say
from plainodds.core.report import Columns
from plainodds.display import percent, ranges
from plainodds.errors import FileError


def games(everything: All = False, as_json: AsJson = False) -> None:
    """List the games that ship."""
    from plainodds.loading import load_games

    listed = load_games((), everything)
    if as_json:
        rows = [
            {"name": g.name, "kind": g.kind, "modes": g.modes, "title": g.title(), "rtp": g.rtp}
            for g in listed
        ]
        print_json({"games": rows})
        return
    lines = [
        (g.name, g.title(), g.kind, ranges(g.modes), percent(g.rtp) if g.rtp else "-")
        for g in listed
    ]
    more = [] if everything else ["", "More games ship: add --all to see them."]
    print_report([Columns(["Name", "Title", "Kind", "Modes", "Return"], lines), *more])


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, as in my.toml.")],
    like: Annotated[
        str | None, typer.Option(metavar="GAME", help="Start from a copy of this game.")
    ] = None,
) -> None:
    """Write a commented game file to edit."""
    from plainodds.catalogue import STARTER
    from plainodds.loading import check_name, load_game

    path = file if file.suffix or not file.name else file.with_suffix(".toml")
    check_name(path.stem, str(path))
    text = load_game(STARTER if like is None else like).file_text
    try:
        with path.open("x", encoding="utf-8") as copy:
            copy.write(text)
    except FileExistsError:
        raise FileError(str(path), "", "this exists already. Choose another name.") from None
    except OSError as error:
        problem = f"cannot write this file: {str(error.strerror).lower()}."
        raise FileError(str(path), "", f"{problem} Name one in a folder that exists.") from None
    say(f"Wrote {path}. Edit it, then run:", f"plainodds play {shlex.quote(str(path))}")
