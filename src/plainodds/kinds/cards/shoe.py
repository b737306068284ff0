"""One or more decks shuffled together, and the cards that a ticket deals from them."""

from dataclasses import dataclass
from math import perm

RANKS, SUITS = 13, 4
DECK = RANKS * SUITS


@dataclass(frozen=True)
class Shoe:
    decks: int
    deal: int
    """How many cards a round takes."""
    ace: int
    """The rank of an ace: 1 or 14."""

    @property
    def size(self) -> int:
        return DECK * self.decks

    @property
    def tickets(self) -> int:
        return perm(self.size, self.deal)

    @property
    def cards_left(self) -> range:
        """Before each card of a round is dealt."""
        return range(self.size, self.size - self.deal, -1)

    def dealt(self, ticket: int) -> tuple[int, ...]:
        """The shoe lies in the order of the faces, with the copies of a card side by side. Each
        digit of the ticket says which of the cards that are left is taken next."""
        left, each = list(range(self.size)), self.tickets
        faces = []
        for count in self.cards_left:
            each //= count
            choice, ticket = divmod(ticket, each)
            faces.append(left.pop(choice) // self.decks + 1)
        return tuple(faces)
