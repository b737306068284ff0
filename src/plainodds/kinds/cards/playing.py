"""The side of the proof that plays: tickets go through the code that pays a real round.

Cards are dealt one by one, and two beginnings that the formula cannot tell apart go on as one. That
gives a ticket for each hand and the number of tickets like it, by nothing but multiplying by the
copies left and adding. Where the hands are too many, a fixed sample is played instead.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from plainodds.families.one_draw.formula.columns import Scorer
from plainodds.families.one_draw.formula.groups import playing_steps
from plainodds.families.one_draw.formula.playing import Played, play_sample
from plainodds.families.one_draw.game import Pick, Result, Ways
from plainodds.kinds.cards.file import CardsSpec
from plainodds.kinds.cards.hands import Sight
from plainodds.kinds.cards.sampler import hands_by_ticket
from plainodds.kinds.cards.shoe import DECK, RANKS, Shoe

MODE_STEPS = 5 * 10**6
"""What one mode may spend on finding every hand and playing it. It is a second or two."""
GAME_STEPS = 8 * 10**6
"""What all the modes may spend on playing, in equal shares. It is about three seconds."""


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
    rounds = sight.hands(spec.length) * len(counted)
    steps = playing_steps(formula.tree, spec.length)
    affordable = GAME_STEPS // len(spec.modes) // steps
    if rounds > min(affordable, MODE_STEPS // (DECK + steps)):

        def scorer_of(tickets: list[int]) -> Scorer:
            return hands_by_ticket(spec.shoe, tickets).scored_by(formula)

        return play_sample(counted, spec.shoe.tickets, scorer_of, play, affordable)
    ways: dict[Pick, Counter[int]] = {pick: Counter() for pick in counted}
    for group, size in _groups(spec.shoe, sight).items():
        for pick in counted:
            ways[pick][play(group.ticket, pick)] += size
    return Played(ways)


@lru_cache(maxsize=5)  # The modes of a game have at most five sights between them.
def _groups(shoe: Shoe, sight: Sight) -> Counter[_Group]:
    sizes = Counter([_Group((), 0)])
    for cards_left in shoe.cards_left:
        groups: dict[Hashable, _Group] = {}
        grown: Counter[_Group] = Counter()
        for (before, ticket), size in sizes.items():
            passed = 0
            for face in range(1, DECK + 1):
                if copies := shoe.decks - before.count(face):
                    faces = (*before, face)
                    new = _Group(faces, ticket * cards_left + passed)
                    grown[groups.setdefault(_seen(sight, faces), new)] += size * copies
                    passed += copies
        sizes = grown
    return sizes


def _seen(sight: Sight, faces: Result) -> Hashable:
    """What the formula can tell of these cards. It settles the odds of what it sees next."""
    if sight.suits == "each":
        return faces
    ranks = tuple([(face - 1) % RANKS for face in faces])
    suits = len({(face - 1) // RANKS for face in faces}) if sight.suits == "how many" else 0
    return ranks if sight.order else tuple(sorted(ranks)), suits
