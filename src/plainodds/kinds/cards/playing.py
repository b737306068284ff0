"""The side of the proof that plays: tickets go through the code that pays a real round.

Cards are dealt one by one, and two beginnings that the formula cannot tell apart go on as one. That
gives a ticket for each hand and the number of tickets like it, by nothing but multiplying by the
copies left and adding. Where the hands are too many, a fixed sample is played instead.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from plainodds.families.one_draw.formula.columns import Columns
from plainodds.families.one_draw.formula.groups import playing_steps
from plainodds.families.one_draw.formula.playing import Played, play_sample
from plainodds.families.one_draw.game import Pick, Result, Ways
from plainodds.kinds.cards.file import CardsSpec
from plainodds.kinds.cards.hands import Sight
from plainodds.kinds.cards.sampler import hands_by_ticket
from plainodds.kinds.cards.shoe import DECK

PLAYING_STEPS = 5 * 10**6
"""What all the picks of a mode may spend on playing every hand. It is a second or two."""


class _Group(NamedTuple):
    faces: Result
    ticket: int
    """One that deals these faces."""


def played(
    spec: CardsSpec, mode: int, counted: Mapping[Pick, Ways], play: Callable[[int, Pick], int]
) -> Played:
    """`play` scores a ticket as a real round does."""
    formula = spec.formulas[mode]
    sight = Sight.of([formula])
    steps = DECK + playing_steps(formula.tree, spec.length)
    if sight.hands(spec.length) * len(counted) * steps > PLAYING_STEPS:

        def columns_of(tickets: list[int]) -> Columns:
            return hands_by_ticket(spec.shoe, tickets).scored_by(formula)

        return play_sample(counted, spec.shoe.tickets, columns_of, play)
    ways: dict[Pick, Counter[int]] = {pick: Counter() for pick in counted}
    for group, size in _groups(spec, sight).items():
        for pick in counted:
            ways[pick][play(group.ticket, pick)] += size
    return Played(ways)


def _groups(spec: CardsSpec, sight: Sight) -> Counter[_Group]:
    decks = spec.shoe.decks
    sizes = Counter([_Group((), 0)])
    for cards_left in spec.shoe.cards_left:
        groups: dict[Hashable, _Group] = {}
        grown: Counter[_Group] = Counter()
        for (before, ticket), size in sizes.items():
            passed = 0
            for face in range(1, DECK + 1):
                if copies := decks - before.count(face):
                    faces = (*before, face)
                    new = _Group(faces, ticket * cards_left + passed)
                    grown[groups.setdefault(_seen(spec, sight, faces), new)] += size * copies
                    passed += copies
        sizes = grown
    return sizes


def _seen(spec: CardsSpec, sight: Sight, faces: Result) -> Hashable:
    """This also settles how many of the cards left lead to each thing that can be seen next."""
    if sight.suits == "each":
        return faces
    ranks = spec.numbers_of(faces)
    suits = len(set(spec.suits_of(faces))) if sight.suits == "how many" else 0
    return ranks if sight.order else tuple(sorted(ranks)), suits
