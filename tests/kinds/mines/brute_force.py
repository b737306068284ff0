"""A Mines game as a tree of choices, from a list of boards. It uses none of the rules' code."""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import floor

from tests.helpers import brute_boards


class BruteForce:
    def __init__(self, game):
        spec, self.payout, (self.mode,) = game.spec, game.spec.payout, game.modes
        self.cells = range(spec.cells)
        self.boards = brute_boards(spec.rows, spec.columns, spec.groups, self.mode)
        self.left, self.pays, self.value = map(cache, (self.left, self.pays, self.value))
        self.lowest, self.highest = (self.value(frozenset(), pick) for pick in (min, max))
        self.positions, newest = set(), {frozenset()}
        while newest := {after for opened in newest for after in self.moves(opened)}:
            self.positions |= newest
        self.top = max(map(self.pays, self.positions))

    def left(self, opened):
        return sum(opened.isdisjoint(board) for board in self.boards)

    def pays(self, opened):
        payout = self.payout
        if not self.left(opened) or (payout.ladder and len(opened) > len(payout.ladder[self.mode])):
            return None
        paid = payout.rtp * len(self.boards) / self.left(opened)
        if payout.ladder:
            paid = payout.ladder[self.mode][len(opened) - 1]
        elif payout.decimals is not None:
            paid = Fraction(floor(paid * 10**payout.decimals), 10**payout.decimals)
        if payout.cap and paid > payout.cap:
            return payout.cap if payout.at_cap == "pay" else None
        return paid

    def moves(self, opened):
        if opened and self.payout.at_cap == "pay" and self.pays(opened) == self.payout.cap:
            return []
        larger = (opened | {cell} for cell in self.cells if cell not in opened)
        return [after for after in larger if self.pays(after) is not None]

    def value(self, opened, pick):
        going_on = [
            Fraction(self.left(after), self.left(opened)) * self.value(after, pick)
            for after in self.moves(opened)
        ]
        return pick(going_on + ([self.pays(opened)] if opened else []))

    def allows(self, path):
        sets = [frozenset(path[:end]) for end in range(len(path) + 1)]
        return all(after in self.moves(opened) for opened, after in pairwise(sets))

    def steps(self):
        """For each size, the ranges of the boards left, the multipliers and the returns."""
        for size in sorted(set(map(len, self.positions))):
            sets = [opened for opened in self.positions if len(opened) == size]
            ways, paid = list(map(self.left, sets)), list(map(self.pays, sets))
            returns = [one * left / len(self.boards) for one, left in zip(paid, ways, strict=True)]
            yield [(min(each), max(each)) for each in (ways, paid, returns)]

    def returns(self, path):
        assert self.allows(path)
        return self.pays(frozenset(path)) * self.left(frozenset(path)) / len(self.boards)

    @property
    def verdict(self):
        rtp = self.payout.rtp
        return "exceeded" if self.highest > rtp else "exact" if self.lowest == rtp else "at-most"
