"""A one-draw round: a uniform ticket gives a result, which has a score, which a pay table pays.

A kind writes those steps, and counts the tickets of each score. The price is the family's.
"""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from plainodds.core.chance import Rng, random_below
from plainodds.core.distribution import Distribution
from plainodds.core.entries import Entry, Numbers, Part, blaming, expect, given
from plainodds.core.game import Game, ModeLike
from plainodds.core.policy import Policy
from plainodds.core.prizes import Outcome
from plainodds.core.proof import Findings
from plainodds.core.sampler import Player, Sampler
from plainodds.core.spec import Cells
from plainodds.errors import InputError
from plainodds.families.one_draw.audit import ScoreAuditor
from plainodds.families.one_draw.odds import DrawOdds
from plainodds.families.one_draw.pay_table import PayTable, make_pay_table
from plainodds.families.one_draw.sampler import UNITS, ticket_player
from plainodds.families.one_draw.spec import OneDrawSpec

S = TypeVar("S", bound=OneDrawSpec, covariant=True)
Result = tuple[int, ...]
Pick = tuple[int, ...]
"""The numbers or the face that the player chose. Empty where there is nothing to choose."""
Ways = Mapping[int, int]
"""How many tickets have each score."""


@dataclass(frozen=True)
class Drawn:
    result: Result
    pick: Pick
    score: int
    multiplier: Fraction


class _Played(Part):
    result: Numbers | None = None
    pick: Numbers | None = None
    score: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class OneDrawGame(Game[S]):
    """Its `methods` has just one."""

    _pay_tables: dict[int, PayTable] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        """Refuses prizes that do not fit the scores."""
        for mode in self.modes:
            self.pay_table(mode).check(self.listed_scores(mode))

    # Chance, which each kind writes.

    @abstractmethod
    def tickets(self, mode: int) -> int:
        """How many equally likely tickets there are."""

    @abstractmethod
    def result(self, mode: int, ticket: int) -> Result: ...

    @abstractmethod
    def check_result(self, mode: int, result: Result) -> None:
        """Refuses a result that no ticket gives."""

    @abstractmethod
    def score(self, mode: int, result: Result, pick: Pick = ()) -> int: ...

    @abstractmethod
    def count_ways(self, mode: int, pick: Pick) -> Ways:
        """The tickets of each score, counted without `result` and `score`."""

    def picks(self, mode: int) -> Sequence[Pick]:
        """One of each sort that a proof has to cover. The first is the default."""
        return [()]

    def check_pick(self, mode: int, pick: Pick) -> None:
        if pick not in self.picks(mode):
            raise InputError(f"{self.name} has no pick {list(pick)} in mode {mode}.")

    def listed_scores(self, mode: int) -> range:
        """How many prizes a list of `pays` may have."""
        return range(top := max(self.scores(mode)) + 1, top + 1)

    def ticket_scores(self, mode: int, pick: Pick) -> NDArray[np.int64]:
        """Every ticket played. A kind with many tickets may do the same on whole columns."""
        results = (self.result(mode, ticket) for ticket in range(self.tickets(mode)))
        return np.array([self.score(mode, result, pick) for result in results], np.int64)

    def played_ways(self, mode: int, pick: Pick) -> Ways:
        """The proof's other side. A kind with too many tickets to play counts a second way."""
        scores, counts = np.unique(self.ticket_scores(mode, pick), return_counts=True)
        return dict(zip(scores.tolist(), counts.tolist(), strict=True))

    def player(self, mode: int, pick: Pick, units: Mapping[int, int]) -> Player:
        """Plays rounds in bulk. `units` is what each score earns."""
        return ticket_player(self.ticket_scores(mode, pick), units)

    def rarity(self, mode: int) -> Mapping[int, Fraction]:
        """By score, what `design` goes by: a higher rarity never pays less."""
        return {score: Fraction(self.tickets(mode), n) for score, n in self.ways(mode).items()}

    # Price, which the family does.

    def pay_table(self, mode: ModeLike = None) -> PayTable:
        mode = self.check_mode(mode)
        if mode not in self._pay_tables:
            ways = {pick: self.count_ways(mode, pick) for pick in self.picks(mode)}
            self._pay_tables[mode] = make_pay_table(self.spec, mode, ways)
        return self._pay_tables[mode]

    def default_pick(self, mode: ModeLike = None) -> Pick:
        return next(iter(self.pay_table(mode).ways))

    def ways(self, mode: ModeLike = None) -> Ways:
        """For the default pick, by rising score."""
        return self.pay_table(mode).ways[self.default_pick(mode)]

    def scores(self, mode: ModeLike = None) -> tuple[int, ...]:
        """All that can come up, with any pick."""
        return self.pay_table(mode).scores

    def power(self, mode: ModeLike = None) -> int | None:
        return self.spec.prices[self.check_mode(mode)].power

    def mean(self, mode: ModeLike = None) -> Fraction:
        """The mean over all tickets of the score raised to the mode's power."""
        return self.pay_table(mode).mean

    def multiplier(self, mode: ModeLike, points: int) -> Fraction:
        """What one coin returns on a result that scores `points` (L4)."""
        return self.pay_table(mode).multiplier(points)

    def distribution(self, mode: int, ways: Ways) -> Distribution:
        return Distribution.of((self.multiplier(mode, score), n) for score, n in ways.items())

    def outcomes(self, mode: ModeLike = None) -> tuple[Outcome, ...]:
        """With the default pick. A score that only another pick can make has no ways."""
        mode = self.check_mode(mode)
        ways, tickets = self.ways(mode), self.tickets(mode)
        rtp = self.distribution(mode, ways).rtp
        return tuple(
            Outcome(
                mode=mode,
                score=score,
                ways=ways.get(score, 0),
                chance=(chance := Fraction(ways.get(score, 0), tickets)),
                multiplier=(paid := self.multiplier(mode, score)),
                share=paid * chance / (rtp or 1),
            )
            for score in self.scores(mode)
        )

    def prizes(self, mode: ModeLike = None) -> tuple[Outcome, ...]:
        return self.outcomes(mode)

    def play(self, mode: ModeLike, rng: Rng, pick: Sequence[int] | None = None) -> Drawn:
        """One round, on a uniform ticket."""
        mode = self.check_mode(mode)
        return self.settle(mode, self.result(mode, random_below(self.tickets(mode), rng)), pick)

    def settle(
        self, mode: ModeLike, result: Sequence[int], pick: Sequence[int] | None = None
    ) -> Drawn:
        """What a given result pays."""
        mode, result = self.check_mode(mode), tuple(result)
        pick = self.default_pick(mode) if pick is None else tuple(pick)
        self.check_pick(mode, pick)
        self.check_result(mode, result)
        score = self.score(mode, result, pick)
        return Drawn(result, pick, score, self.multiplier(mode, score))

    # What shared code asks.

    def mode_policies(self, mode: int, path: Cells | None) -> Iterator[Policy]:
        by_pick = self.pay_table(mode).distinct_ways
        for pick, ways in by_pick.items():
            yield Policy(
                game=self,
                mode=mode,
                distribution=self.distribution(mode, ways),
                pick=pick if len(by_pick) > 1 else None,
            )

    def findings(self, mode: int) -> Findings:
        """The prizes are priced on the counted ways, and the returns found from the played ones."""
        played = {pick: self.played_ways(mode, pick) for pick in self.picks(mode)}
        paid = {pick: self.distribution(mode, ways) for pick, ways in played.items()}
        worst, best = (end(paid, key=lambda pick: paid[pick].rtp) for end in (min, max))
        (method,) = self.methods
        return Findings(
            method=method,
            lowest=paid[worst].rtp,
            highest=paid[best].rtp,
            top_multiplier=max(each.top_multiplier for each in paid.values()),
            lowest_pick=worst if worst != best else None,
            highest_pick=best if worst != best else None,
            ways_agree=played == self.pay_table(mode).ways
            and all(each.tickets == self.tickets(mode) for each in paid.values()),
        )

    def auditor(self) -> ScoreAuditor:
        return ScoreAuditor(self)

    def sampler(self, policy: Policy) -> Sampler:
        mode, unit = policy.mode, policy.top_multiplier / UNITS
        pick = policy.pick or self.default_pick(mode)
        scores = self.pay_table(mode).ways[pick]
        units = {score: round(self.multiplier(mode, score) / (unit or 1)) for score in scores}
        return Sampler(make_player=partial(self.player, mode, pick, units), unit=unit)

    def replay(self, mode: int, entry: Entry) -> Fraction:
        played = entry.own(_Played)
        if entry.outcome == "forfeited":
            expect("result", played.result, None)
            return Fraction(0)
        expect("outcome", entry.outcome, "drawn")
        pick = tuple(played.pick or ())
        with blaming("pick"):
            self.check_pick(mode, pick)
        with blaming("result"):
            drawn = self.settle(mode, given("result", played.result), pick)
        expect("score", played.score, drawn.score)
        return drawn.multiplier

    def odds(self, mode: int, **given: Any) -> DrawOdds:
        self.refuse(**given)
        policy = self.policy(mode)
        return DrawOdds(
            mode=mode,
            tickets=self.tickets(mode),
            power=self.power(mode),
            mean=self.mean(mode),
            rtp=policy.distribution.rtp,
            pick=policy.pick,
            outcomes=self.outcomes(mode),
        )
