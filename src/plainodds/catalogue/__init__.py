"""The game files that ship, and finding the file of any game."""

import os
from itertools import islice
from pathlib import Path

from plainodds.errors import InputError
from plainodds.reading.keys import suggestion

BUILT_IN = 3
"""The first games are built in: a command takes them when it is given none."""
_FOLDER = Path(__file__).parent
STARTER = _FOLDER / "starter.toml"


def shipped_files() -> dict[str, Path]:
    """By name, in the order of the home page."""
    names = (_FOLDER / "order.txt").read_text(encoding="utf-8").split()
    return {name: _FOLDER / f"{name}.toml" for name in names}


def builtin_files() -> dict[str, Path]:
    return dict(islice(shipped_files().items(), BUILT_IN))


def find_file(game: str | os.PathLike[str]) -> Path:
    """A built-in name always means its game. The others give way to a file of that very name."""
    path, shipped = Path(game), shipped_files()
    is_file = os.path.isfile(path)  # noqa: PTH113 (never raises)
    if isinstance(game, str) and game in (builtin_files() if is_file else shipped):
        return shipped[game]
    if path.suffix or len(path.parts) > 1 or is_file:
        return path
    local = [file.name for file in Path().glob("*.toml")]
    raise InputError(
        f"There is no game called {str(game)[:80]!r}.{suggestion(str(game), [*shipped, *local])} "
        f"Give one of {', '.join(shipped)}, or the path of a game file."
    )
