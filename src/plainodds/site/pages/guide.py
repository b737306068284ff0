"""What a guide is rendered from. `data` is what its script gets."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from importlib import import_module
from math import sqrt
from typing import Any

from plainodds.analysis.risk.outlook import Risk
from plainodds.core.game import AnyGame
from plainodds.core.spec import Translate
from plainodds.core.wallet import CARRY_PLACES, Wallet, WalletTerms, gross_return
from plainodds.display import outwards
from plainodds.site.pages import charts
from plainodds.site.pages.about import about
from plainodds.site.pages.evidence import Evidence
from plainodds.site.pages.game import game_data, hotkeys, kind_page
from plainodds.web.language import Language

RUN_ROUNDS = 1000
"""What one press plays in a guide's trial."""
NEVER_SEEN = Fraction(1, 10**9)
"""Stands for a chance that a sample never met, which must not read as impossible."""


@dataclass(frozen=True)
class Payment:
    """The first round of a new wallet, at the stake that the page selects."""

    stake: int
    paid: Fraction
    wallet: Wallet

    @property
    def net(self) -> Fraction:
        return self.paid - self.stake


@dataclass(frozen=True)
class Outlook:
    risk: Risk
    endings: tuple[Fraction, Fraction, Fraction]
    """The chances of running out, of ending behind or level, and of ending ahead."""
    staked: int
    lost: int
    """Both on average."""


def guide_values(evidence: Evidence, language: Language) -> dict[str, Any]:
    game, page = evidence.game, kind_page(evidence.game, language)
    says = import_module(f"plainodds.kinds.{game.kind}.guide").messages
    return {
        **page.values,
        "game": game,
        "evidence": evidence,
        "own": evidence.own,
        "modes": {mode: page.mode_names[mode] for mode in game.modes},
        "hotkeys": hotkeys(game, page, language),
        "terms": game.spec.wallet,
        "carry_places": CARRY_PLACES,
        "pay": partial(_pay, game),
        "outwards": outwards,
        "scatter": charts.Scatter(evidence.samples.runs),
        "fan": charts.Fan(evidence.sitting),
        "outlooks": [_outlook(evidence.sitting), _outlook(evidence.doubling)],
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
            "The exact return is {exact}."
        )
    }


def _exact_returns(evidence: Evidence) -> dict[int, dict[str, object]]:
    """Of each mode's best policy, for a trial that cannot work out its own."""
    paid = {mode: policy.distribution for mode, policy in evidence.best.items()}
    return {
        mode: {"rtp": str(each.rtp), "deviation": round(sqrt(each.variance), 6)}
        for mode, each in paid.items()
    }


def losses_to_ruin(terms: WalletTerms) -> int:
    """How many stakes, each twice the last, leave a new wallet short of the first."""
    balance, losses = terms.start, 0
    while balance >= terms.stake:
        balance -= terms.stake * 2**losses
        losses += 1
    return losses


def _pay(game: AnyGame, multiplier: Fraction) -> Payment:
    stake = game.spec.wallet.stake
    after = game.wallet().take(stake).pay(stake, multiplier)
    return Payment(stake, gross_return(stake, multiplier), after)


def _outlook(sitting: Risk) -> Outlook:
    least = NEVER_SEEN if sitting.sittings else Fraction(0)
    ruin, ahead = Fraction(sitting.ruin_chance), Fraction(sitting.ahead_chance)
    ruin, behind, ahead = (
        min(max(chance, least), 1 - least) for chance in (ruin, 1 - ruin - ahead, ahead)
    )
    staked = Fraction(sitting.mean_staked)
    return Outlook(
        sitting, (ruin, behind, ahead), round(staked), round(sitting.house_edge * staked)
    )
