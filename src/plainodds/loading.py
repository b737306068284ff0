"""From a name, a path, text or tables to a game: the one place where files meet kinds."""

import os
import re
import reprlib
import unicodedata
from collections.abc import Iterable, Mapping

from plainodds import kinds
from plainodds.catalogue import builtin_files, find_file, shipped_files
from plainodds.core.game import AnyGame
from plainodds.core.spec import Origin
from plainodds.errors import FileError, InputError
from plainodds.reading.keys import shown, suggestion
from plainodds.reading.text import MAX_TOML_BYTES, parse_toml, read_text

Loadable = str | os.PathLike[str] | Mapping[str, object]

_TEXT = re.compile(r"\n|^\s*kind\s*=")
_NOT_A_FOLDER = re.compile(
    r'|index\.html|manifest\.webmanifest|[. ].*|.*[. ]|.*[/\\:*?"<>|\0-\x1f\ud800-\udfff].*',
    re.IGNORECASE | re.DOTALL,
)


def load_game(game: Loadable, *, name: str | None = None) -> AnyGame:
    """A game that ships, by its name; or any game by its file's path, its text or its tables.

    The result is of its kind's own class. Without `name`, it has its file's name, or is `game`.
    """
    origin = _origin(game, name)
    check_name(origin.name, origin.source)
    tables = parse_toml(origin.file_text, origin.source)
    return kinds.game_class(_kind_of(tables, origin.source)).read(origin, tables)


def load_games(games: Iterable[Loadable] = (), everything: bool = False) -> list[AnyGame]:
    """The given games, after all that ship if `everything`. With neither, the built-in ones."""
    given = list(games)
    first = shipped_files() if everything else {} if given else builtin_files()
    return [load_game(game) for game in [*first.values(), *given]]


def can_name_folder(name: str) -> bool:
    """On whatever system hosts the site."""
    return not _NOT_A_FOLDER.fullmatch(name)


def folded(name: str) -> str:
    """As a system that ignores case compares it."""
    return unicodedata.normalize("NFC", name).casefold()


def check_name(name: str, source: str) -> None:
    """A game's name becomes a folder of the site."""
    if not can_name_folder(name):
        raise FileError(
            source,
            "",
            f"{name!r} cannot name a folder of the site. Rename the file: leave out "
            '/ \\ : * ? " < > | and any dot or space at either end of the name.',
        )


def check_names(games: Iterable[AnyGame]) -> None:
    """For a site, where names become folders and wallets."""
    seen: dict[str, AnyGame] = {}
    for game in games:
        name = folded(game.name)
        if name in seen:
            raise FileError(
                game.spec.source,
                "",
                f"two games have the name {game.name!r}: this one and {seen[name].spec.source}. "
                "A game's name is its file's name, so rename one file or give it only once.",
            )
        seen[name] = game


def _origin(game: Loadable, name: str | None) -> Origin:
    if isinstance(game, Mapping):
        from plainodds.core.editing import as_toml

        return Origin(name or "game", f"{name or 'game'}.toml", as_toml(game))
    if isinstance(game, str) and _TEXT.search(game):
        return Origin(name or "game", f"{name or 'game'}.toml", game)
    if not isinstance(game, str | os.PathLike):
        raise InputError(
            "A game is a name, the path of a game file, its text or a dictionary, "
            f"not {reprlib.repr(game)}."
        )
    path = find_file(game)
    # A Mac may keep an accent apart from its letter, and Git then joins them in the folder's name.
    composed = unicodedata.normalize("NFC", path.stem)
    return Origin(name or composed, str(path), read_text(path, MAX_TOML_BYTES))


def _kind_of(tables: Mapping[str, object], source: str) -> str:
    kind, choices = tables.get("kind"), f"The kinds are: {', '.join(kinds.NAMES)}."
    if isinstance(kind, str) and kind.strip().lower() in kinds.NAMES:
        return kind.strip().lower()
    if kind is not None:
        hint = suggestion(shown(kind), kinds.NAMES)
        raise FileError(source, "kind", f"there is no kind {shown(kind)}.{hint} {choices}")
    for key in tables:
        if hint := suggestion(key, ["kind"]):
            raise FileError(source, key[:60], f"unknown key.{hint}")
    example = f'kind = "{kinds.NAMES[0]}"'
    problem = f"this is missing. Add it before any [table], as in: {example}"
    raise FileError(source, "kind", f"{problem}. {choices}")
