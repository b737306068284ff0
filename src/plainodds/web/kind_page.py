"""What a kind gives to its game's page: `page(game, show)` in its page.py returns one."""

from collections.abc import Mapping
from dataclasses import dataclass

from plainodds.core.game import AnyGame
from plainodds.web.language import Language, Message


@dataclass(frozen=True, kw_only=True)
class KindPage:
    compiled: Mapping[str, object]
    """What its scripts get as `page.game.compiled`. Exact numbers go as strings."""
    messages: Mapping[str, Message]
    """What its scripts say. "ready" greets the player."""
    mode_names: Mapping[int, str]
    """Each stands alone, as in a row of the history."""
    hotkeys: Mapping[str, str]
    """The labels of its actions, by their keys."""
    values: Mapping[str, object]
    """Typed values for its templates, by name."""


def name_modes(game: AnyGame, show: Language, names: Mapping[int, str] | None) -> dict[int, str]:
    """The file's name for each mode, or else the kind's, or else its number."""
    numbered = {mode: numbered_mode(mode, show) for mode in game.modes}
    named = {mode: show.pick(name) for mode, name in game.spec.mode_names.items()}
    return numbered | dict(names or {}) | named


def numbered_mode(mode: int, show: Language) -> str:
    return show.gettext("Mode {mode}").format(mode=show.whole(mode))
