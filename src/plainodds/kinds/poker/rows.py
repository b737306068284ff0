"""A pay table as a player reads it: from the top prize down, and each prize of fours only once."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from plainodds.core.spec import Translate
from plainodds.families.decisions.cards import RANKS
from plainodds.kinds.poker.game import PokerGame
from plainodds.kinds.poker.hands import FOURS, HANDS, RISING
from plainodds.kinds.poker.names import hand_name
from plainodds.kinds.poker.policies import BEST
from plainodds.kinds.poker.solver import TICKETS

_FOUR_PLACES = {HANDS.index(FOURS[rank]): place for place, rank in enumerate(RISING)}
"""By the score of four of one rank, that rank's place in `RISING`."""


@dataclass(frozen=True)
class Row:
    name: str
    scores: tuple[int, ...]
    multiplier: Fraction
    chance: Fraction
    """The chance of ending in this row with best play."""


def pay_rows(game: PokerGame, mode: int, _: Translate) -> list[Row]:
    """A hand that is always paid as a better one is left out."""
    table, ways = game.spec.tables[mode], game.solution(mode).ways[BEST.key]
    groups: dict[Fraction | str, list[int]] = {}
    for score in table.preferred:
        if score and ways[score]:
            alike = table.prizes[score] if score in _FOUR_PLACES else HANDS[score]
            groups.setdefault(alike, []).append(score)
    rows = []
    for scores in groups.values():
        name = _fours_name(scores, _) if len(scores) > 1 else hand_name(scores[0], table.rules, _)
        chance = Fraction(sum(ways[score] for score in scores), TICKETS)
        rows.append(Row(name, tuple(scores), table.prizes[scores[0]], chance))
    return rows


def _fours_name(scores: list[int], _: Translate) -> str:
    """Ranks are written as on the cards, in any language."""
    places, runs = sorted(_FOUR_PLACES[score] for score in scores), []
    for _start, pairs in groupby(enumerate(places), lambda pair: pair[1] - pair[0]):
        run = [RANKS[RISING[place] - 1] for _index, place in pairs]
        runs += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return _("Four of a kind ({ranks})").format(ranks=", ".join(runs))
