"""What Hi-Lo's guide and cover are rendered from."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle, islice

from plainodds.core.receipts import EXAMPLE_SALT, receipt, sealed_text
from plainodds.core.spec import Translate
from plainodds.families.decisions.cards import rank_of, read_card, suit_of
from plainodds.kinds.hilo.game import HiLoGame
from plainodds.kinds.hilo.guesses import HIGHER, LOWER
from plainodds.kinds.hilo.habits import Habit
from plainodds.kinds.hilo.prices import Streak
from plainodds.kinds.hilo.round import HiLoRound

WORKED_CARDS = "4h Jc 6d 9s"
"""The likelier guess is right on each of them but the last."""
WORKED_GUESSES = (HIGHER, LOWER, HIGHER)


@dataclass(frozen=True)
class WorkedGuess:
    card: tuple[int, int]
    """Its rank and suit."""
    is_higher: bool
    ways: int
    turned: tuple[int, int]
    streak: Streak
    multiplier: Fraction


@dataclass(frozen=True)
class HiLoGuide:
    guesses: list[WorkedGuess]
    banked_itself: bool
    habits: Mapping[str, Habit | None]
    """By each policy's key."""
    sealed: str
    receipt: str

    @property
    def multiplier(self) -> Fraction:
        return self.guesses[-1].multiplier


def guide(game: HiLoGame) -> HiLoGuide:
    cards = cycle(map(read_card, WORKED_CARDS.split()))
    play = game.start_on(None, list(islice(cards, game.spec.guesses + 1)))
    worked = []
    for guess in WORKED_GUESSES:
        if guess not in play.available:
            break
        before, play = play, play.guess(guess)
        ways = play.streak.ways // before.streak.ways
        worked.append(
            WorkedGuess(
                _on_show(before),
                guess == HIGHER,
                ways,
                _on_show(play),
                play.streak,
                play.multiplier,
            )
        )
    return HiLoGuide(
        guesses=worked,
        banked_itself=play.outcome == "banked",
        habits={policy.key: Habit.keyed(policy.key) for policy in game.policies()},
        sealed=sealed_text(EXAMPLE_SALT, play.board),
        receipt=receipt(EXAMPLE_SALT, play.board),
    )


def _on_show(play: HiLoRound) -> tuple[int, int]:
    return rank_of(play.seen[-1]), suit_of(play.seen[-1])


def messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    shared = {key: text for key, text in of_the_page.items() if key.startswith("call-")}
    return shared | {
        "closed": of_the_page["closed"],
        "trial": _("It wins {ways} in 13 and pays {multiplier}, so it returns {rtp}."),
        "played": _("First card: {rank}. Guess: {call}. Then bank."),
    }
