"""The two guesses on a card, and the endless deck that settles them."""

from plainodds.families.decisions.cards import DECK

ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)
HIGHER, LOWER = GUESSES = (0, 1)
"""Either also wins on the same rank, except that it then could not lose. So on an ace HIGHER is
strictly higher and LOWER is the same, and on a king HIGHER is the same and LOWER strictly lower."""
MOST_WAYS = KING - 1


def is_right(rank: int, guess: int, turned: int) -> bool:
    """Whether the guess on a card of `rank` wins when the next has the rank `turned`."""
    if turned != rank:
        return guess == (HIGHER if turned > rank else LOWER)
    return (rank, guess) not in ((ACE, HIGHER), (KING, LOWER))


def winning_ranks(rank: int, guess: int) -> list[int]:
    return [turned for turned in RANKS if is_right(rank, guess, turned)]


def ways_of(rank: int, guess: int) -> int:
    """How many of the 13 ranks win. Prizes rest on this formula, and rounds on `is_right`."""
    return min(KING + 1 - rank if guess == HIGHER else rank, MOST_WAYS)


def guess_name(rank: int, guess: int) -> str:
    way = "higher" if guess == HIGHER else "lower"
    if rank not in (ACE, KING):
        return f"{way} or the same"
    return way if ways_of(rank, guess) == MOST_WAYS else "the same"


def deal(ticket: int, size: int) -> tuple[int, ...]:
    """The board of a ticket below 52 ** size. Each digit is a card, from the lowest digit up."""
    cards = []
    for _ in range(size):
        ticket, card = divmod(ticket, DECK)
        cards.append(card)
    return tuple(cards)
