"""One mode's scores, how often each comes up, and what each pays."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from plainodds.display import ranges
from plainodds.errors import FileError
from plainodds.families.one_draw.picks import Pick
from plainodds.families.one_draw.spec import MAX_SCORES, OneDrawSpec, Price

WaysByPick = Mapping[Pick, Mapping[int, int]]


@dataclass(frozen=True)
class PayTable:
    spec: OneDrawSpec
    mode: int
    ways: WaysByPick

    @property
    def price(self) -> Price:
        return self.spec.prices[self.mode]

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(sorted({score for ways in self.ways.values() for score in ways}))

    @cached_property
    def distinct_ways(self) -> WaysByPick:
        """The ways by pick, without the picks whose odds are those of an earlier one."""
        distinct: dict[Pick, Mapping[int, int]] = {}
        for pick, ways in self.ways.items():
            if ways not in distinct.values():
                distinct[pick] = ways
        return distinct

    @cached_property
    def default_pick(self) -> Pick:
        """The first pick, or where each has its own price, the one nearest to an even chance."""

        def unevenness(pick: Pick) -> int:
            return abs(sum(self.ways[pick].values()) - 2 * self.ways[pick].get(0, 0))

        return min(self.ways, key=unevenness) if self.price.each_pick else next(iter(self.ways))

    @cached_property
    def _means(self) -> Mapping[Pick, Fraction]:
        return {pick: self.mean_of(ways) for pick, ways in self.ways.items()}

    @cached_property
    def mean(self) -> Fraction:
        """The mean of the best pick, so that none beats the stated return."""
        return max(self._means.values())

    def priced_on(self, pick: Pick = ()) -> Fraction:
        """The mean that a power's prizes are divided by."""
        return self._means[pick or self.default_pick] if self.price.each_pick else self.mean

    def mean_of(self, ways: Mapping[int, int]) -> Fraction:
        """The mean of the score, raised to the mode's power if it has one."""
        power = self.price.power or 1
        return Fraction(sum(n * score**power for score, n in ways.items()), sum(ways.values()))

    @property
    def picks_differ(self) -> bool:
        return len(self.distinct_ways) > 1

    def multiplier(self, score: int, pick: Pick = ()) -> Fraction:
        price, payout = self.price, self.spec.payout
        if price.pays is not None:
            paid = price.pays.get(score, Fraction(0))
        elif price.power and payout.rtp:
            paid = payout.rtp * score**price.power / self.priced_on(pick)
        else:
            raise self._refusal(
                "pays", "this mode has no prizes yet. Add pays or power, or run plainodds design."
            )
        return payout.capped(payout.rounded(paid))

    def check(self, lengths: range) -> None:
        """`lengths` are those that a list of prizes may have."""
        price, top = self.price, self.scores[-1]
        if len(self.scores) > MAX_SCORES:
            problem = f"this gives {len(self.scores):,} different scores, and the limit is"
            raise self._refusal("score", f"{problem} {MAX_SCORES:,}. Use a simpler formula.")
        if not top and (price.power or max(price.pays or [0]) > 0):
            problem = "the score is always 0, so no higher one can be paid. Change the formula."
            raise self._refusal("score", problem)
        if never := self.spec.score_names.get(self.mode, {}).keys() - set(self.scores):
            problem = f"the score {min(never)} never comes up, so it needs no name."
            raise self._refusal("names", f"{problem} The scores are {ranges(self.scores)[:80]}.")
        if price.pays is None:
            return
        if price.listed and len(price.pays) not in lengths:
            raise self._refusal(
                "pays",
                f"this list has {len(price.pays)} prizes, but the scores go from 0 to {top}. "
                f"Give {top + 1}, the first for score 0, or a table such as {{ {top} = 2 }}.",
            )
        if not price.listed and max(price.pays) > top:
            problem = f"the score {max(price.pays)} never comes up: the highest is {top}."
            raise self._refusal("pays", f"{problem} Remove it.")

    def _refusal(self, key: str, problem: str) -> FileError:
        return FileError(self.spec.source, f"mode[{self.mode}].{key}", problem)


def make_pay_table(spec: OneDrawSpec, mode: int, ways: WaysByPick) -> PayTable:
    """Scores rise, and those that no ticket has are left out."""
    tidy = {pick: {s: n for s, n in sorted(each.items()) if n} for pick, each in ways.items()}
    return PayTable(spec, mode, tidy)
