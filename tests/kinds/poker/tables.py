"""Pay tables for the tests. The published returns are those of public lists of video poker tables,
and of the tests of github.com/sigmajove/video-poker."""

from functools import cache

from plainodds import load_game
from plainodds.families.decisions.cards import read_card

_JACKS = {"royal": 800, "straight_flush": 50, "four": 25, "full_house": 9, "flush": 6}
_JACKS |= {"straight": 4, "three": 3, "two_pair": 2, "pair": 1}
_DEUCES = {"royal": 800, "four_wilds": 200, "wild_royal": 25, "five": 15, "straight_flush": 9}
_DEUCES |= {"four": 5, "full_house": 3, "flush": 2, "straight": 2, "three": 1}


def _fours(aces, low):
    return {"four_A": aces, "four_2": low, "four_3": low, "four_4": low}


TABLES = {
    "jacks": ({"pair": "J"}, _JACKS),
    "bonus": ({"pair": "J"}, _JACKS | {"full_house": 8, "flush": 5} | _fours(80, 40)),
    "double": (
        {"pair": "J"},
        _JACKS
        | {"four": 50, "full_house": 10, "flush": 7, "straight": 5, "two_pair": 1}
        | _fours(160, 80),
    ),
    "deuces": ({"wild": "2"}, _DEUCES),
    # Lower hands beat higher ones, a card of the royal flush is wild, and squares pass 64 bits.
    "odd": (
        {"pair": "9", "wild": "Q"},
        {"wild_royal": 999_999, "four_wilds": 3, "five": 2, "straight_flush": 1, "four": 4}
        | {"four_7": 9, "four_A": 6, "full_house": 5, "flush": "1/8", "straight": 7, "three": 1}
        | {"two_pair": "2.5", "pair": "1.001"},
    ),
}


def poker_file(poker, *pays, **more):
    return {"kind": "poker", "poker": poker, "mode": [{"pays": each} for each in pays], **more}


@cache
def game_of(name):
    return load_game(poker_file(*TABLES[name]))


def cards(text):
    return [read_card(card) for card in text.split()]


def ticket_of(text):
    """The ticket whose board begins with these cards."""
    deck, ticket, worth = list(range(52)), 0, 1
    for card in cards(text):
        ticket += worth * deck.index(card)
        worth *= len(deck)
        deck.remove(card)
    return ticket
