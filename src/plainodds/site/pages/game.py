"""What a game's page is rendered from. `data` is what its script gets."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import lru_cache
from importlib import import_module
from typing import Any

from plainodds.core.game import AnyGame
from plainodds.site.pages.evidence import Evidence
from plainodds.web.kind_page import KindPage, numbered_mode
from plainodds.web.language import Language
from plainodds.web.messages import wallet

_STAKES_IN_A_ROW, _MODES_IN_A_ROW, _SHORT_NAME = 5, 3, 12
_ON_A_CHIP = 3


@dataclass(frozen=True)
class Choices:
    """The stakes or the modes."""

    labels: Mapping[int, str]
    chosen: int
    compact: bool
    """They do not all fit on a phone."""
    as_chips: bool = False
    """Each is short enough to stand on a chip."""
    hidden: bool = False
    """There is just one, and it has no name to tell."""


@lru_cache(maxsize=1)  # A game's page, its page for a frame and its guide are rendered in a row.
def kind_page(game: AnyGame, language: Language) -> KindPage:
    page: KindPage = import_module(f"plainodds.kinds.{game.kind}.page").page(game, language)
    return page


def game_values(evidence: Evidence, language: Language) -> dict[str, Any]:
    game, page = evidence.game, kind_page(evidence.game, language)
    messages = {**wallet.messages(language), **page.messages}
    return {
        **page.values,
        "evidence": evidence,
        "game": game,
        "stakes": _stakes(game, language),
        "modes": _modes(game, page, language),
        "hotkeys": hotkeys(game, page, language),
        "data": {"messages": messages, "game": game_data(game, page)},
    }


def game_data(game: AnyGame, page: KindPage) -> dict[str, object]:
    """The game compiled for the browser, which never parses a rule."""
    return {
        "name": game.name,
        "kind": game.kind,
        "rules": game.spec.rules_hash,
        "modes": game.modes,
        "modeNames": page.mode_names,
        "wallet": asdict(game.spec.wallet),
        "compiled": page.compiled,
    }


def hotkeys(game: AnyGame, page: KindPage, language: Language) -> dict[str, str]:
    _ = language.gettext
    digits = "–".join(map(str, sorted({1, len(game.spec.wallet.stakes)})))
    shared = {digits: _("Stake"), "O": _("Show odds"), "H": _("History"), "M": _("Sound")}
    return {**page.hotkeys, **shared}


def is_nameless(game: AnyGame, page: KindPage, language: Language) -> bool:
    """Whether the game has just one mode, which has no name but its number."""
    first = game.modes[0]
    return page.mode_names == {first: numbered_mode(first, language)}


def _stakes(game: AnyGame, language: Language) -> Choices:
    terms = game.spec.wallet
    labels = {stake: language.whole(stake) for stake in sorted(terms.stakes)}
    longest = max(map(len, labels.values()))
    compact = len(labels) > _STAKES_IN_A_ROW or longest * len(labels) > 4 * _STAKES_IN_A_ROW
    return Choices(labels, terms.stake, compact, as_chips=not compact and longest <= _ON_A_CHIP)


def _modes(game: AnyGame, page: KindPage, language: Language) -> Choices:
    labels = dict(sorted(page.mode_names.items()))
    too_long = max(map(len, labels.values())) > _SHORT_NAME and len(labels) > 1
    compact = len(labels) > _MODES_IN_A_ROW or too_long
    return Choices(labels, game.modes[0], compact, hidden=is_nameless(game, page, language))
