"""Hi-Lo from its written rules, with no code of the package."""

from fractions import Fraction
from functools import cache
from math import floor

RANKS = range(1, 14)


def winning_ranks(rank):
    """Of guess 0, and of guess 1."""
    if rank == 1:
        return list(range(2, 14)), [1]
    if rank == 13:
        return [13], list(range(1, 13))
    return list(range(rank, 14)), list(range(1, rank + 1))


def solve(guesses, rtp, decimals=None, cap=None, at_cap="close"):
    """The lowest and highest return over all strategies, and the top prize."""
    prizes = set()

    def prize(chance):
        paid = Fraction(rtp) / chance
        if decimals is not None:
            paid = Fraction(floor(paid * 10**decimals), 10**decimals)
        if cap is None or paid <= Fraction(cap):
            return paid
        return Fraction(cap) if at_cap == "pay" else None

    @cache
    def worth(choose, rank, made, chance):
        options = [prize(chance)] if made else []
        prizes.update(options)
        if made == guesses or (at_cap == "pay" and options == [Fraction(cap)]):
            return options[0]
        for winning in winning_ranks(rank):
            after = chance * Fraction(len(winning), 13)
            if prize(after) is not None:
                options.append(sum(worth(choose, each, made + 1, after) for each in winning) / 13)
        return choose(options)

    def over_first_cards(choose):
        return sum(worth(choose, rank, 0, Fraction(1)) for rank in RANKS) / 13

    return over_first_cards(min), over_first_cards(max), max(prizes)
