"""Poker from its definitions: every card that a wild could be, and every draw, one by one."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement

NAMES = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
ORDER = [*NAMES[1:], "A"]
STRAIGHTS = [sorted(["A", *ORDER][low : low + 5]) for low in range(10)]


def _natural_hands(ranks, suited, lowest_pair):
    counts = Counter(ranks)
    shape, straight = sorted(counts.values()), sorted(ranks) in STRAIGHTS
    high = ORDER[ORDER.index(lowest_pair) :] if lowest_pair else []
    tests = {
        "pair": any(counts[rank] >= 2 for rank in high),
        "two_pair": shape in ([1, 2, 2], [2, 3]),
        "three": shape[-1] >= 3,
        "straight": straight,
        "flush": suited,
        "full_house": shape == [2, 3],
        "four": shape[-1] >= 4,
        "five": shape == [5],
        "straight_flush": straight and suited,
        "royal": suited and sorted(ranks) == STRAIGHTS[-1],
    }
    fours = {f"four_{rank}" for rank in counts if counts[rank] >= 4}
    return fours | {name for name, holds in tests.items() if holds}


@cache
def _hands(naturals, suited, lowest_pair):
    wilds, made = 5 - len(naturals), set()
    for stand_ins in combinations_with_replacement(NAMES, wilds):
        made |= _natural_hands(naturals + stand_ins, suited, lowest_pair)
    if wilds and "royal" in made:
        made = made - {"royal"} | {"wild_royal"}
    return made | {"four_wilds"} if wilds == 4 else made


def prize(hand, poker, pays):
    naturals = [card for card in sorted(hand) if NAMES[card // 4] != poker.get("wild")]
    suited = len({card % 4 for card in naturals}) == 1
    made = _hands(tuple(NAMES[card // 4] for card in naturals), suited, poker.get("pair"))
    return max((Fraction(pays[name]) for name in made if name in pays), default=Fraction(0))


def prizes_of_draws(hand, places, poker, pays):
    held, deck = [hand[place] for place in places], set(range(52)) - set(hand)
    draws = combinations(deck, 5 - len(held))
    return Counter(prize([*held, *drawn], poker, pays) for drawn in draws)
