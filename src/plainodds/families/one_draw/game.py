"""A one-draw round: a uniform ticket gives a result, which has a score, which a pay table pays.

A kind writes those steps, and counts the tickets of each score. The price is the family's.
"""

import reprlib
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray

from plainodds.core.chance import Rng, fixed_sample, random_below
from plainodds.core.distribution import Distribution, Table
from plainodds.core.entries import Entry, Numbers, Part, blaming, expect, given
from plainodds.core.game import Game, ModeLike, NotInModeError
from plainodds.core.policy import ANY, Outcome, Policy, PolicyName
from plainodds.core.proof import Findings
from plainodds.core.report import Reported
from plainodds.core.sampler import Player, Sampler
from plainodds.core.spec import Texts, in_language
from plainodds.display import cell_list, exactly, ranges
from plainodds.errors import InputError
from plainodds.families.one_draw.odds import DrawOdds
from plainodds.families.one_draw.pay_table import PayTable, make_pay_table
from plainodds.families.one_draw.picks import Pick as Pick
from plainodds.families.one_draw.picks import PickPolicy, numbers_in, pick_key
from plainodds.families.one_draw.sampler import UNITS, ticket_player
from plainodds.families.one_draw.spec import OneDrawSpec

S = TypeVar("S", bound=OneDrawSpec, covariant=True)
Result = tuple[int, ...]
Ways = Mapping[int, int]
"""How many tickets have each score."""

_ANY_PICK = PolicyName(ANY, "any pick")
_NO_CHOICE = PolicyName(ANY, "nothing to choose")


@dataclass(frozen=True)
class Drawn:
    result: Result
    pick: Pick
    score: int
    multiplier: Fraction


class _Recorded(Part):
    result: Numbers | None = None
    pick: Numbers | None = None
    score: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class OneDrawGame(Game[S]):
    """A game of one draw, one score and one prize. Each kind has a single method of proof."""

    takes = frozenset({"pick"})
    usually_better: ClassVar[str] = "rarer"
    """Which scores `design` pays more, where neither the file nor a formula says."""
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
            problem = f"{self.name} has no pick {list(pick)} in mode {mode}."
            raise InputError(f"{problem} {self.picks_in_words(mode)}")

    def picks_in_words(self, mode: int) -> str:
        offered = ranges(number for each in self.picks(mode) for number in each)
        return f"Its picks are {offered}." if offered else "There is nothing to pick."

    def pick_names(self, pick: Pick) -> Texts | None:
        """What the player calls a pick, where that is not just its numbers."""
        return None

    def score_names(self, mode: int) -> Mapping[int, Texts]:
        """What tables and documents call the scores that have names."""
        return self.spec.score_names.get(mode, {})

    def listed_scores(self, mode: int) -> range:
        """How many prizes a list of `pays` may have."""
        return range(top := max(self.scores(mode)) + 1, top + 1)

    def ticket_scores(self, mode: int, pick: Pick) -> NDArray[np.int64]:
        """Every ticket played. A kind with many tickets may do the same on whole columns."""
        results = (self.result(mode, ticket) for ticket in range(self.tickets(mode)))
        return np.array([self.score(mode, result, pick) for result in results], np.int64)

    def played_ways(self, mode: int, pick: Pick) -> Ways:
        """The proof's other side. A kind with too many tickets to play counts a second way."""
        scores = self.ticket_scores(mode, pick)
        different, counts = np.unique(scores, return_counts=True)
        ways = dict(zip(different.tolist(), counts.tolist(), strict=True))
        return self.with_sample_played(mode, pick, ways, lambda ticket: int(scores[ticket]))

    def with_sample_played(
        self, mode: int, pick: Pick, ways: Ways, counted_as: Callable[[int], int]
    ) -> Ways:
        """Plays a fixed sample of tickets one by one, as a round does, and counts them anew.

        `counted_as` gives the score under which `ways` has a ticket. If a real round gives it
        another, the ways change, and so the proof fails.
        """
        played = Counter(ways)
        for ticket in fixed_sample(self.tickets(mode)):
            played[counted_as(ticket)] -= 1
            played[self.score(mode, self.result(mode, ticket), pick)] += 1
        return +played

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
        return self.pay_table(mode).default_pick

    def ways(self, mode: ModeLike = None) -> Ways:
        """The tickets of each score with the default pick, by rising score."""
        return self.pay_table(mode).ways[self.default_pick(mode)]

    def scores(self, mode: ModeLike = None) -> tuple[int, ...]:
        """Every score that can come up, with any pick."""
        return self.pay_table(mode).scores

    def power(self, mode: ModeLike = None) -> int | None:
        return self.spec.prices[self.check_mode(mode)].power

    def prices_each_pick(self, mode: ModeLike = None) -> bool:
        return self.spec.prices[self.check_mode(mode)].each_pick

    def mean(self, mode: ModeLike = None) -> Fraction:
        """The mean over all tickets of the score raised to the mode's power."""
        return self.pay_table(mode).priced_on()

    def multiplier(self, mode: ModeLike, points: int, pick: Pick = ()) -> Fraction:
        """What one coin returns on a result that scores `points` (L4).

        The pick, or else the default one, matters only in a mode that prices each by itself.
        """
        return self.pay_table(mode).multiplier(points, pick)

    def distribution(self, mode: int, ways: Ways, pick: Pick = ()) -> Table:
        return Distribution.of((self.multiplier(mode, s, pick), n) for s, n in ways.items())

    def outcomes(
        self, mode: ModeLike = None, pick: int | Sequence[int] | None = None
    ) -> tuple[Outcome, ...]:
        """Each score's odds with the pick, or the default one. Some scores may have no ways."""
        return self.policy(self.check_mode(mode), pick=pick).outcomes()

    def list_outcomes(self, pick: Pick, policy: Policy) -> tuple[Outcome, ...]:
        ways = self.ways_with(policy.mode, pick)
        table, names = self.pay_table(policy.mode), self.score_names(policy.mode)
        english = {score: in_language(name, "en") for score, name in names.items()}
        return tuple(
            policy.outcome(
                score, ways.get(score, 0), table.multiplier(score, pick), english.get(score)
            )
            for score in table.scores
        )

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
        return Drawn(result, pick, score, self.multiplier(mode, score, pick))

    # What shared code asks.

    def mode_policies(self, mode: int) -> Iterator[PickPolicy]:
        """Picks with the same odds share one. That of the default pick comes first."""
        picks = dict.fromkeys([self.default_pick(mode), *self.pay_table(mode).distinct_ways])
        return self._pick_policies(mode, picks)

    def listed_policies(self, mode: int) -> Iterator[PickPolicy]:
        return self._pick_policies(mode, self.pay_table(mode).ways)

    def _pick_policies(self, mode: int, picks: Iterable[Pick]) -> Iterator[PickPolicy]:
        if not self.pay_table(mode).picks_differ:
            return iter([self.pick_policy(mode, None)])
        return (self.pick_policy(mode, pick) for pick in picks)

    def keyed_policy(self, mode: int, key: str) -> Policy:
        if key.startswith("pick-") and (pick := numbers_in(key[5:].replace("-", " "))):
            return self.chosen_policy(mode, pick=pick)
        return super().keyed_policy(mode, key)

    def chosen_policy(self, mode: int, **choice: Any) -> Policy:
        pick = self.read_pick(mode, choice["pick"])
        try:
            self.check_pick(mode, pick)
        except InputError as error:
            raise NotInModeError(str(error)) from None
        return self.pick_policy(mode, pick)

    def read_pick(self, mode: int, given: object) -> Pick:
        """Numbers come before names, since a face may be named with a numeral."""
        numbers = given if isinstance(given, Iterable) else [given]
        text = given if isinstance(given, str) else " ".join(map(str, numbers))
        if pick := numbers_in(text):
            return tuple(sorted(pick))
        for pick in self.picks(mode):
            if text.strip().casefold() in map(str.casefold, (self.pick_names(pick) or {}).values()):
                return pick
        raise NotInModeError(
            f"{self.name} has no pick {reprlib.repr(given)}. Give its number, as in --pick 1."
        )

    def pick_policy(self, mode: int, pick: Pick | None) -> PickPolicy:
        """None stands for every pick, where all have the same odds."""
        played = pick or self.default_pick(mode)
        paid = self.distribution(mode, self.ways_with(mode, played), played)
        unit = paid.top_multiplier / UNITS
        return PickPolicy(
            name=self.pick_name(pick) if pick else _ANY_PICK if played else _NO_CHOICE,
            mode=mode,
            distribution=paid,
            sampler=Sampler(make_player=partial(self._player, mode, played, unit), unit=unit),
            pick=pick,
            list_outcomes=partial(self.list_outcomes, played),
        )

    def ways_with(self, mode: int, pick: Pick) -> Ways:
        """A pick that the pay table lacks is one for which the default stands."""
        return self.pay_table(mode).ways.get(pick) or self.ways(mode)

    def pick_name(self, pick: Pick) -> PolicyName:
        names = self.pick_names(pick)
        said = f"{cell_list(pick)} ({in_language(names, 'en')})" if names else cell_list(pick)
        return PolicyName(pick_key(pick), f"pick {said}", f"picking {said}", {"pick": pick})

    def _player(self, mode: int, pick: Pick, unit: Fraction) -> Player:
        scores = self.ways_with(mode, pick)
        units = {score: round(self.multiplier(mode, score, pick) / (unit or 1)) for score in scores}
        return self.player(mode, pick, units)

    def findings(self, mode: int) -> Findings:
        """The prizes are priced on the counted ways, and the returns found from the played ones."""
        played = {pick: self.played_ways(mode, pick) for pick in self.picks(mode)}
        paid = {pick: self.distribution(mode, ways, pick) for pick, ways in played.items()}
        worst = min(paid, key=lambda pick: paid[pick].rtp)
        best = max(paid, key=lambda pick: paid[pick].rtp)
        (method,) = self.methods
        return Findings(
            method=method,
            lowest=paid[worst].rtp,
            highest=paid[best].rtp,
            top_multiplier=max(each.top_multiplier for each in paid.values()),
            worst=self.pick_name(worst) if worst != best else None,
            best=self.pick_name(best) if worst != best else None,
            ways_agree=played == self.pay_table(mode).ways
            and all(each.tickets == self.tickets(mode) for each in paid.values()),
        )

    def price_rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is None or not (power := self.power(mode)):
            return super().price_rules(mode)
        if self.prices_each_pick(mode):
            return {
                "price": f"The multiplier is the stated return times score^{power}, over the mean "
                f"of score^{power} with the player's own pick."
            }
        whose = " with the best pick" if self.pay_table(mode).picks_differ else ""
        return {
            "price": f"The multiplier is the stated return times score^{power}, over the mean of "
            f"score^{power}{whose}, which is {exactly(self.mean(mode))}."
        }

    def replay(self, mode: int, entry: Entry) -> Fraction:
        played = entry.kind_fields(_Recorded)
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

    def odds(self, mode: ModeLike, **choice: Any) -> Reported:
        policy = self.policy(mode, **choice)
        table, pick = self.pay_table(policy.mode), policy.name.facts.get("pick")
        return DrawOdds.of(
            policy,
            tickets=self.tickets(policy.mode),
            power=self.power(policy.mode),
            mean=table.mean_of(self.ways_with(policy.mode, pick or ())),
            pick=pick,
            picks_differ=table.picks_differ,
        )
