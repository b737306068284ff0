"""Keno: a ticket is one set of drawn numbers, and the score is how many of them were picked."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from math import comb
from typing import ClassVar, Self

import numpy as np

from plainodds.core.sampler import Player
from plainodds.core.spec import Origin
from plainodds.display import cell_list
from plainodds.errors import InputError
from plainodds.families.one_draw.game import OneDrawGame, Pick, Result, Ways
from plainodds.kinds.keno.file import KenoSpec, read_spec
from plainodds.kinds.keno.sampler import UrnPlayer


class KenoGame(OneDrawGame[KenoSpec]):
    kind = "keno"
    usually_better = "higher"
    methods: ClassVar[Mapping[str, str]] = {
        "number-by-number": "The draws are too many to play, so they were counted twice: by the "
        "hypergeometric formula, and by going through the card, each number drawn or left. "
        "A fixed sample of draws was really played, and scored as it had been counted."
    }

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def rules(self, mode: int | None = None) -> dict[str, str]:
        spec = self.spec
        if mode is None:
            return {
                "draw": f"A draw takes {spec.drawn} of the numbers 1 to {spec.numbers}, and every "
                "such set is equally likely.",
                "score": "The score is the hits: how many of the picked numbers were drawn.",
            }
        return {"picks": f"The player picks any {spec.picks[mode]} of the numbers."}

    def tickets(self, mode: int) -> int:
        return comb(self.spec.numbers, self.spec.drawn)

    def result(self, mode: int, ticket: int) -> Result:
        """The drawn numbers, rising. Tickets list the sets in dictionary order."""
        numbers, drawn = self.spec.numbers, list[int]()
        for number in range(1, numbers + 1):
            wanted = self.spec.drawn - len(drawn)
            with_it = comb(numbers - number, wanted - 1) if wanted else 0
            if ticket < with_it:
                drawn.append(number)
            else:
                ticket -= with_it
        return tuple(drawn)

    def check_result(self, mode: int, result: Result) -> None:
        self._check_numbers("A result", result, self.spec.drawn)

    def score(self, mode: int, result: Result, pick: Pick = ()) -> int:
        return len(set(result) & set(pick or self.default_pick(mode)))

    def count_ways(self, mode: int, pick: Pick) -> Ways:
        picks, others, drawn = len(pick), self.spec.numbers - len(pick), self.spec.drawn
        possible = range(min(picks, drawn) + 1)
        return {hits: comb(picks, hits) * comb(others, drawn - hits) for hits in possible}

    def picks(self, mode: int) -> Sequence[Pick]:
        """No number is special, so one pick stands for all. Cubes scatter it over the card."""
        scattered = sorted(range(1, self.spec.numbers + 1), key=lambda number: number**3 % 83)
        return [tuple(sorted(scattered[: self.spec.picks[mode]]))]

    def check_pick(self, mode: int, pick: Pick) -> None:
        self._check_numbers(f"A pick in mode {mode}", pick, self.spec.picks[mode])

    def listed_scores(self, mode: int) -> range:
        """A list may stop at the most hits that can come up, or go on to a hit for every pick."""
        return range(max(self.scores(mode)) + 1, self.spec.picks[mode] + 2)

    def played_ways(self, mode: int, pick: Pick) -> Ways:
        """Each number is left, or drawn and scored. This only adds, and uses no formula."""
        most = self.spec.drawn
        ways = np.zeros((most + 1, most + 1), object)  # By numbers drawn so far, and by hits.
        ways[0, 0] = 1
        for number in range(1, self.spec.numbers + 1):
            hit = self.score(mode, (number,), pick)
            ways[1:, hit:] += ways[:-1, : most + 1 - hit].copy()
        counted = {hits: count for hits, count in enumerate(ways[most]) if count}
        return self.with_sample_played(mode, pick, counted, partial(self._hits, pick))

    def _hits(self, pick: Pick, ticket: int) -> int:
        """A ticket's score without `result`, by the combinatorial number system.

        Counted back from the last, a ticket is a sum of binomials C(n, k) with k falling to 1,
        and each n says how many numbers on the card are higher than one that is drawn.
        """
        numbers, drawn = self.spec.numbers, self.spec.drawn
        rest, hits = comb(numbers, drawn) - 1 - ticket, 0
        for size in range(drawn, 0, -1):
            higher = bisect_right(range(numbers), rest, key=partial(_choose, size)) - 1
            rest -= comb(higher, size)
            hits += numbers - higher in pick
        return hits

    def player(self, mode: int, pick: Pick, units: Mapping[int, int]) -> Player:
        # The picks among the drawn are the drawn among the picks, so take the fewer from the urn.
        taken, marked = sorted((len(pick), self.spec.drawn))
        return UrnPlayer(balls=self.spec.numbers, marked=marked, taken=taken, units=units)

    def rarity(self, mode: int) -> Mapping[int, Fraction]:
        """The rarity of at least so many hits, so that more hits never pay less."""
        ways, tickets = self.ways(mode), self.tickets(mode)
        return {
            hits: Fraction(tickets, sum(count for more, count in ways.items() if more >= hits))
            for hits in ways
        }

    def _check_numbers(self, what: str, given: Sequence[int], count: int) -> None:
        on_card = set(given) & set(range(1, self.spec.numbers + 1))
        if not len(given) == len(on_card) == count:
            raise InputError(
                f"{what} is {count} of the numbers 1 to {self.spec.numbers}, each once, "
                f"not [{cell_list(given)}]."
            )


def _choose(size: int, among: int) -> int:
    return comb(among, size)
