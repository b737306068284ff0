"""The commands about game files."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from plainodds.cli.options import All, AsJson
from plainodds.cli.output import print_json, print_report, say
from plainodds.core.report import Columns
from plainodds.display import ranges, rate
from plainodds.errors import FileError, cause_of, cure_for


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
        (g.name, g.title(), g.kind, ranges(g.modes), rate(g.rtp) if g.rtp else "-") for g in listed
    ]
    more = [] if everything else ["", "More games ship: add --all to see them."]
    print_report([Columns(["Name", "Title", "Kind", "Modes", "Stated return"], lines), *more])


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write, as in my.toml.")],
    like: Annotated[
        str | None,
        typer.Option(metavar="GAME", help="Start from a copy of this game, or a kind's."),
    ] = None,
) -> None:
    """Write a commented game file to edit."""
    from plainodds.catalogue import STARTER
    from plainodds.core.editing import edited
    from plainodds.loading import check_name, load_game

    path = file if file.suffix or not file.name else file.with_suffix(".toml")
    check_name(path.stem, str(path))
    model = load_game(STARTER if like is None else _model(like))
    text = model.file_text
    if model.spec.about:
        # It tells of the other game, and its figures would be false after the first edit.
        text = edited(model.spec, {("about",): None})[0].file_text
    _write_new(path, text)
    say(f"Wrote {path}. Edit it, then run:", f"plainodds play {shlex.quote(str(path))}")


def _model(like: str) -> str | Path:
    """The name of a kind stands for its first shipped game, unless a game has that name."""
    from plainodds import kinds
    from plainodds.catalogue import shipped_files
    from plainodds.reading.text import read_toml

    if like in kinds.NAMES and like not in shipped_files() and not Path(like).is_file():
        for file in shipped_files().values():
            if read_toml(file)["kind"] == like:
                return file
    return like


def _write_new(path: Path, text: str) -> None:
    is_made = False
    try:
        with path.open("x", encoding="utf-8") as copy:
            is_made = True
            copy.write(text)
    except FileExistsError:
        raise FileError(str(path), "", "this exists already. Choose another name.") from None
    except OSError as error:
        if is_made:
            path.unlink()
        cure = cure_for(error, "Name one in a folder that exists.")
        raise FileError(
            str(path), "", f"cannot write this file: {cause_of(error)}. {cure}"
        ) from None
