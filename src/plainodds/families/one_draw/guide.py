"""What the guide and the cover of a one-draw game are rendered from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import Any, Generic, TypeVar

from plainodds.core.spec import Translate
from plainodds.families.one_draw.game import Drawn, OneDrawGame, Pick
from plainodds.families.one_draw.guide_odds import ModeOdds, Odds, mode_odds
from plainodds.families.one_draw.page import Pace
from plainodds.families.one_draw.tiers import LARGE

P = TypeVar("P")
TRIES = 200


@dataclass(frozen=True)
class Example(Drawn, Generic[P]):
    picture: P
    """Whatever the kind needs to show this result."""


@dataclass(frozen=True)
class Power:
    """A mode that is priced by a power of its score (L4)."""

    mode: int
    power: int
    mean: Fraction


@dataclass(frozen=True)
class OneDrawGuide(Generic[P]):
    examples: list[Example[P]]
    """In the first mode, with its best pick. The first pays more than the stake, if any does."""
    modes: Mapping[int, ModeOdds]
    powers: list[Power]
    prices_each_pick: bool
    """Whether some mode does."""
    pace: Pace
    large: Fraction = LARGE

    @property
    def multiplier(self) -> Fraction:
        return self.examples[0].multiplier

    @property
    def odds(self) -> list[Odds]:
        """Of every mode, and of each pick where they differ."""
        return [odds for mode in self.modes.values() for odds in mode.each]

    @property
    def power_spreads(self) -> bool:
        """Whether the modes differ only in their power, and a higher one spreads the returns."""
        if not 1 < len(self.odds) == len(self.powers):
            return False
        by_power = sorted(zip(self.powers, self.odds, strict=True), key=lambda pair: pair[0].power)
        return all(_spreads(low, high) for (_, low), (_, high) in pairwise(by_power))


def one_draw_guide(
    game: OneDrawGame[Any],
    pace: Pace,
    picture: Callable[[Drawn], P],
    draws: list[Drawn] | None = None,
) -> OneDrawGuide[P]:
    """`draws` are the worked examples, if the kind has better ones than chance finds."""
    modes = {mode: mode_odds(game, mode) for mode in game.modes}
    draws = draws or _draws(game, modes[game.modes[0]].best.pick)
    return OneDrawGuide(
        examples=[Example(**vars(each), picture=picture(each)) for each in draws],
        modes=modes,
        powers=[
            Power(mode, power, game.mean(mode))
            for mode in game.modes
            if (power := game.power(mode)) and not game.prices_each_pick(mode)
        ],
        prices_each_pick=any(map(game.prices_each_pick, game.modes)),
        pace=pace,
    )


def messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    """What one_draw/script/trial.js says."""
    return {key: text for key, text in of_the_page.items() if key.startswith("why")} | trying(_)


def trying(_: Translate) -> dict[str, str]:
    """What any trial of the family says of its pick, and of the prizes that a reader types."""
    return {
        "run-pick": _("Every draw used this pick: {pick}."),
        "edit-prize": _("The multiplier for {score}"),
        "edit-keeps": _("These prizes return {rtp}. The house keeps {rest}."),
        "edit-fair": _("These prizes return {rtp}. The game is fair: nobody gains."),
        "edit-loses": _("These prizes return {rtp}. The house loses {rest}."),
        "edit-unread": _("Each multiplier must be a number, such as {example}."),
    }


def _draws(game: OneDrawGame[Any], pick: Pick | None) -> list[Drawn]:
    """A modest win, the best of a few hundred draws, and the worst."""
    rng = Random(1)
    played = (game.play(None, rng, pick) for _ in range(TRIES))
    draws = sorted(played, key=lambda each: each.multiplier)
    wins = [each for each in draws if each.multiplier > 1] or draws[-1:]
    chosen = (wins[len(wins) // 2], draws[-1], draws[0])
    return list({each.multiplier: each for each in chosen}.values())


def _spreads(low: Odds, high: Odds) -> bool:
    before, after = (
        {(prize.score, prize.ways): prize.multiplier for prize in odds.prizes if prize.multiplier}
        for odds in (low, high)
    )
    if not before or before.keys() != after.keys() or low.zeros != high.zeros:
        return False
    return after[max(after)] > before[max(after)] and after[min(after)] < before[min(after)]
