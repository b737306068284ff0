"""What a guide is rendered from. `data` is what its script gets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, partial
from importlib import import_module
from math import sqrt
from typing import Any

from markupsafe import Markup

from plainodds.core.game import AnyGame
from plainodds.core.spec import Translate
from plainodds.core.wallet import CARRY_PLACES, Wallet, gross_return
from plainodds.display import outwards
from plainodds.site.pages.about import about
from plainodds.site.pages.evidence import Evidence
from plainodds.site.pages.game import game_data, hotkeys, is_nameless, kind_page
from plainodds.site.pages.sittings import losses_to_ruin
from plainodds.web.kind_page import numbered_mode
from plainodds.web.language import Language

RUN_ROUNDS = 1000
"""What one press plays in a guide's trial."""


@dataclass(frozen=True)
class Payment:
    """The first round of a new wallet, at the stake that the page selects."""

    stake: int
    paid: Fraction
    wallet: Wallet

    @property
    def net(self) -> Fraction:
        return self.paid - self.stake


@lru_cache(maxsize=1)
def _working_copy(evidence: Evidence) -> Evidence:
    """A game's guides are rendered in a row. Their samples and tables need not be kept after."""
    return replace(evidence)


def guide_values(proved: Evidence, language: Language) -> dict[str, Any]:
    evidence = _working_copy(proved)
    game, page = evidence.game, kind_page(evidence.game, language)
    says = import_module(f"plainodds.kinds.{game.kind}.guide").messages
    return {
        **page.values,
        "game": game,
        "evidence": evidence,
        "kind_guide": proved.kind_guide,
        "modes": {mode: page.mode_names[mode] for mode in game.modes},
        "names_modes": not is_nameless(game, page, language),
        "hotkeys": hotkeys(game, page, language),
        "terms": game.spec.wallet,
        "carry_places": CARRY_PLACES,
        "pay": partial(_pay, game),
        "outwards": outwards,
        "fan": evidence.fan,
        "outlooks": evidence.outlooks,
        "scatter": evidence.scatter,
        "in_mode": partial(_in_mode, page.mode_names, language),
        "losses_to_ruin": losses_to_ruin(game.spec.wallet),
        "about": about(game.spec.about, language) if game.spec.about else None,
        "run_rounds": RUN_ROUNDS,
        "data": {
            "messages": _messages(language.gettext) | says(page.messages, language.gettext),
            "game": game_data(game, page),
            "run": {"rounds": RUN_ROUNDS, "exact": _exact_returns(evidence)},
        },
    }


def _messages(_: Translate) -> dict[str, str]:
    """What web/script/guide/run.js says."""
    return {
        "run": _(
            "These {rounds} rounds returned {measured}, with a standard error of {error}. "
            "The proved return is {exact}."
        )
    }


def _exact_returns(evidence: Evidence) -> dict[int, dict[str, object]]:
    """Of each mode's best policy, for a trial that cannot work out its own."""
    paid = {mode: policy.distribution for mode, policy in evidence.best.items()}
    return {
        mode: {"rtp": str(each.rtp), "deviation": round(sqrt(each.variance), 6)}
        for mode, each in paid.items()
    }


def _in_mode(modes: Mapping[int, str], language: Language, mode: int) -> Markup:
    """A sentence that names the mode of a figure, where the game has several."""
    _ = language.say
    if len(modes) == 1:
        return Markup()
    if modes[mode] == numbered_mode(mode, language):
        return _("This is mode {number}.", number=mode)
    return _("Mode: {mode}.", mode=modes[mode])


def _pay(game: AnyGame, multiplier: Fraction) -> Payment:
    stake = game.spec.wallet.stake
    after = game.wallet().take(stake).pay(stake, multiplier)
    return Payment(stake, gross_return(stake, multiplier), after)
