"""Why every strategy returns the same, and how far rounding or a cap can move that.

A guess with k winning ranks multiplies the fair prize by 13/k, and wins k times in 13. So the fair
prize keeps its mean at every guess, whatever the player has seen and however they choose. It is
`rtp` before the first guess, and so it is `rtp` when the round ends.

That needs the k of the prizes to be the k of real rounds, which the checks here hold it to.
"""

from fractions import Fraction
from itertools import product

from plainodds.core.chance import fixed_sample
from plainodds.display import outwards
from plainodds.families.decisions.cards import DECK, rank_of
from plainodds.kinds.hilo import guesses
from plainodds.kinds.hilo.cut import least_share
from plainodds.kinds.hilo.guesses import GUESSES, RANKS, ways_of
from plainodds.kinds.hilo.prices import Prices, Streak
from plainodds.kinds.hilo.round import HiLoRound

Chances = dict[tuple[int, int], Fraction]
"""By rank and guess."""

BEST_FIRST_CHANCE = Fraction(
    sum(max(ways_of(rank, guess) for guess in GUESSES) for rank in RANKS), len(RANKS) ** 2
)
"""No strategy banks more often than this."""


def lowest_bound(prices: Prices) -> Fraction:
    """The cap keeps at least a share of each prize, and rounding takes less than its last place."""
    kept = prices.rtp
    if prices.is_cut and (cap := prices.payout.cap):
        # A prize is rounded down before it is held against the cap.
        ceiling = -prices.payout.rounded(-cap)
        kept, _ = outwards(kept * least_share(prices.rtp, cap, ceiling, prices.guesses), kept)
    return max(Fraction(0), kept - rounding_bound(prices))


def rounding_bound(prices: Prices) -> Fraction:
    """Only a round that banks is rounded, and only once."""
    return prices.payout.last_place * BEST_FIRST_CHANCE


def deals_evenly(size: int) -> bool:
    """Whether each digit of a ticket gives its own place on the board every card once."""
    return all(
        {guesses.deal(digit * DECK**place, size)[place] for digit in range(DECK)}
        == set(range(DECK))
        for place in range(size)
    )


def counted_chances() -> Chances:
    """From every next card, through the code that settles a real guess."""
    return {
        (rank, guess): Fraction(
            sum(guesses.is_right(rank, guess, rank_of(card)) for card in range(DECK)), DECK
        )
        for rank, guess in product(RANKS, GUESSES)
    }


def guesses_are_fair(chances: Chances) -> bool:
    return all(Streak().after(*move).chance == chance for move, chance in chances.items())


def sample_pays_by_chance(prices: Prices, chances: Chances) -> bool:
    """Plays a fixed sample of tickets with right guesses, for as long as each round allows."""
    size = prices.guesses + 1
    boards = (guesses.deal(ticket, size) for ticket in fixed_sample(DECK**size))
    return all(_pays_by_chance(HiLoRound(prices, board), chances) for board in boards)


def _pays_by_chance(play: HiLoRound, chances: Chances) -> bool:
    payout, due = play.prices.payout, play.prices.rtp
    for turned in map(rank_of, play.board[1:]):
        right = [guess for guess in play.available if guesses.is_right(play.rank, guess, turned)]
        if not right:
            break
        due /= chances[play.rank, right[0]]
        play = play.guess(right[0])
        if play.multiplier != payout.capped(payout.rounded(due)):
            return False
    return True
