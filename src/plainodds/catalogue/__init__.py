"""Finding the file of a game, built in or not."""

import os
from pathlib import Path

from plainodds.errors import InputError
from plainodds.reading.keys import suggestion

_FOLDER = Path(__file__).parent


def builtin_files() -> dict[str, Path]:
    """The built-in games by name, in the order of the home page."""
    names = (_FOLDER / "order.txt").read_text(encoding="utf-8").split()
    return {name: _FOLDER / f"{name}.toml" for name in names}


def find_file(game: str | os.PathLike[str]) -> Path:
    """The file of a built-in name or a path. A bare built-in name never means a local file."""
    builtin = builtin_files()
    if isinstance(game, str) and game in builtin:
        return builtin[game]
    path = Path(game)
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    local = [file.name for file in Path().glob("*.toml")]
    raise InputError(
        f"There is no game called {str(game)[:80]!r}.{suggestion(str(game), [*builtin, *local])} "
        f"Give one of {', '.join(builtin)}, or the path of a game file."
    )
