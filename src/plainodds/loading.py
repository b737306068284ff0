"""Loading games by name or path: the one place where files meet rules."""

import os
import unicodedata
from collections.abc import Iterable

from plainodds.catalogue import builtin_files, find_file
from plainodds.errors import FileError
from plainodds.kinds.mines.file import read_spec
from plainodds.kinds.mines.playable import Game, make_game


def load_game(game: str | os.PathLike[str]) -> Game:
    """A built-in game by its name, or any game by the path of its file."""
    return make_game(read_spec(find_file(game)))


def load_games(games: Iterable[str | os.PathLike[str]] = ()) -> list[Game]:
    """Several games, or all the built-in ones if none is named."""
    loaded = [load_game(game) for game in list(games) or builtin_files()]
    check_names(loaded)
    return loaded


def check_names(games: Iterable[Game]) -> None:
    """Names become folders and wallets, and some systems ignore their case."""
    seen: dict[str, Game] = {}
    for game in games:
        name = unicodedata.normalize("NFC", game.name).casefold()
        if name in seen:
            raise FileError(
                game.spec.source,
                "",
                f"two games have the name {game.name!r}: this one and {seen[name].spec.source}. "
                "A game's name is its file's name, so rename one file or give it only once.",
            )
        seen[name] = game
