"""The side of a formula's proof that plays: tickets go through the code that pays a real round.

One ticket is played for each group that the formula cannot tell apart. Where the groups are too
many, a fixed sample is played instead.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from plainodds.families.one_draw.formula.columns import Results, Scorer
from plainodds.families.one_draw.formula.groups import Choices, Groups, group_tickets, playing_steps
from plainodds.families.one_draw.formula.tree import Formula
from plainodds.families.one_draw.game import Pick, Ways

GROUPING_STEPS = 8 * 10**6
"""What all the picks of a mode may spend on groups. It is about three seconds."""
SAMPLE = 5000


@dataclass(frozen=True)
class Played:
    ways: Mapping[Pick, Ways]
    sample: int | None = None
    """How many rounds were played, if they do not stand for all."""


@dataclass(frozen=True)
class Tickets:
    """The tickets of one mode."""

    formula: Formula
    length: int
    picks: Sequence[Pick]
    choices: Choices
    all_results: Callable[[], Results]
    """Lists every result, in the order of the tickets."""
    play: Callable[[int, Pick], int]
    """Scores a ticket as a real round does."""

    def scores(self, pick: Pick) -> NDArray[np.int64]:
        groups = self._groups(pick)
        if groups is None:
            return Scorer(self.formula, self.all_results()).scores(*pick).astype(np.int64)
        scores = [self.play(ticket, pick) for ticket in groups.tickets]
        return np.array(scores, np.int64)[groups.of_ticket]

    def played(self, counted: Mapping[Pick, Ways]) -> Played:
        return (
            self._play_groups(self._groups)
            or self._play_shared_groups()
            or self._play_sample(counted)
        )

    def _groups(self, pick: Pick) -> Groups | None:
        number, allowance = pick[0] if pick else 0, GROUPING_STEPS // len(self.picks)
        return group_tickets(self.formula.tree, number, self.length, self.choices, allowance)

    def _play_groups(self, groups_of: Callable[[Pick], Groups | None]) -> Played | None:
        ways = {}
        for pick in self.picks:
            groups = groups_of(pick)
            if groups is None:
                return None
            tally: Counter[int] = Counter()
            for ticket, size in zip(groups.tickets, groups.sizes, strict=True):
                tally[self.play(ticket, pick)] += size
            ways[pick] = dict(sorted(tally.items()))
        return Played(ways)

    def _play_shared_groups(self) -> Played | None:
        """Sorts the tickets once for all picks, where once for each is too much."""
        if not self.formula.has_pick:
            return None
        tree, allowance = self.formula.tree, GROUPING_STEPS // 4
        groups = group_tickets(tree, None, self.length, self.choices, allowance)
        steps_for_each = len(self.picks) * playing_steps(tree, self.length)
        if groups is None or len(groups.tickets) * steps_for_each > allowance:
            return None
        return self._play_groups(lambda _: groups)

    def _play_sample(self, counted: Mapping[Pick, Ways]) -> Played:
        results = self.all_results()

        def scorer_of(tickets: list[int]) -> Scorer:
            return Scorer(self.formula, results[:, tickets])

        affordable = GROUPING_STEPS // playing_steps(self.formula.tree, self.length)
        return play_sample(counted, results.shape[1], scorer_of, self.play, affordable)


def play_sample(
    counted: Mapping[Pick, Ways],
    ticket_count: int,
    scorer_of: Callable[[list[int]], Scorer],
    play: Callable[[int, Pick], int],
    affordable: int,
) -> Played:
    """The counted ways, with one too many for each played ticket that contradicts them.

    `affordable` is how many rounds there is time for, with all the picks together.
    """
    size, rng = min(min(SAMPLE, affordable) // len(counted) or 1, ticket_count), Random(0)
    ways = {}
    for pick in counted:
        tickets = rng.sample(range(ticket_count), size)
        ways[pick] = Counter(counted[pick])
        for ticket, score in zip(tickets, scorer_of(tickets).scores(*pick).tolist(), strict=True):
            if play(ticket, pick) != score or score not in counted[pick]:
                ways[pick][score] += 1
    return Played(ways, sample=size * len(counted))
