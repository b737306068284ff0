"""Hi-Lo: an endless deck, two guesses on every card, and banking."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, ClassVar, Self

from plainodds.core.chance import Rng, random_below
from plainodds.core.game import ModeLike, NotInModeError
from plainodds.core.listing import Listing
from plainodds.core.policy import Policy, PolicyName
from plainodds.core.proof import Findings, Proof
from plainodds.core.spec import Origin
from plainodds.errors import MoveError
from plainodds.families.decisions.cards import DECK
from plainodds.families.decisions.game import DecisionGame, Ending
from plainodds.kinds.hilo import guesses, identity
from plainodds.kinds.hilo.habits import LONGEST, Habit, usual_habits
from plainodds.kinds.hilo.induction import Extremes, search
from plainodds.kinds.hilo.listing import HiLoListing, HiLoOdds
from plainodds.kinds.hilo.plan import GuessPlan, Strategy
from plainodds.kinds.hilo.prices import Prices
from plainodds.kinds.hilo.round import HiLoRound
from plainodds.kinds.hilo.rows import StepRow, guess_rows, step_rows, top_prize
from plainodds.kinds.hilo.sampler import make_sampler
from plainodds.kinds.hilo.spec import MODE, HiLoSpec, read_spec

BEST = PolicyName("best", "best play", "always choosing as well as possible")
WORST = PolicyName("worst", "worst play", "always choosing as badly as possible")

_COUNTED = (
    "Each guess's winning ranks were counted twice: by the formula that pays, and by turning up "
    "every next card. A fixed sample of whole rounds was played, and paid by those counts."
)
_IDENTITY = (
    "A right guess multiplies the prize by one over its chance, so no choice moves its mean."
)


@dataclass(frozen=True, eq=False, repr=False)
class HiLoGame(DecisionGame[HiLoSpec]):
    kind = "hilo"
    endless_deck = True
    methods: ClassVar[Mapping[str, str]] = {
        "identity": f"{_IDENTITY} {_COUNTED}",
        "identity-bounds": f"{_IDENTITY} The most that rounding or the cap can take gives the "
        f"lower bound. {_COUNTED}",
        "induction": "Every position was valued, backward from the last guess, for the best and "
        f"for the worst choice. {_COUNTED}",
    }

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    @property
    def prices(self) -> Prices:
        return self.spec.prices

    def rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is not None:
            return {}
        most = "one guess" if self.spec.guesses == 1 else f"up to {self.spec.guesses} guesses"
        return {
            "deck": "The deck is endless: each card is any of 13 ranks, and the ace is low.",
            "guess": 'The player guesses "higher or the same" or "lower or the same". On an ace '
            'that is "higher" or "the same", and on a king "the same" or "lower".',
            "guesses": f"A round has {most}. A wrong one loses the stake.",
        }

    def price_rules(self, mode: int | None = None) -> dict[str, str]:
        price = "Banking pays the stated return over the chance of all the guesses so far."
        return {"price": price, **super().price_rules()} if mode is None else {}

    @property
    def past_cap(self) -> str:
        if self.spec.payout.at_cap == "pay":
            return "A guess that would pay more pays that, and the round banks itself."
        return "A guess that would pay more is closed. If both are, the round banks itself."

    # A real round.

    def board_size(self, mode: int) -> int:
        return self.spec.guesses + 1

    def start(self, mode: ModeLike, rng: Rng) -> HiLoRound:
        size = self.board_size(self.check_mode(mode))
        return HiLoRound(self.prices, guesses.deal(random_below(DECK**size, rng), size))

    def start_on(self, mode: ModeLike, board: Sequence[int]) -> HiLoRound:
        self.check_board(self.check_mode(mode), board)
        return HiLoRound(self.prices, tuple(board))

    def play(self, mode: int, board: Sequence[int], moves: Sequence[int]) -> Ending:
        play = self._after(board, moves)
        if play.outcome == "playing":
            play = play.bank()
        return Ending(play.outcome, play.multiplier, play.seen)

    def check_unfinished(self, mode: int, seen: Sequence[int], moves: Sequence[int]) -> None:
        if len(seen) != len(moves) + 1:
            raise MoveError("There must be one guess for each card seen after the first.")
        if self._after(seen, moves).outcome != "playing":
            raise MoveError("After these guesses the round would have ended.")

    def _after(self, board: Sequence[int], moves: Sequence[int]) -> HiLoRound:
        play = HiLoRound(self.prices, tuple(board))
        for guess in moves:
            play = play.guess(guess)
        return play

    # Ways of playing.

    def mode_policies(self, mode: int) -> Iterator[Policy]:
        yield from map(self._habit_policy, usual_habits(self.spec.guesses))
        if found := self._extremes:
            yield self._policy(BEST, found.best.choose)
            yield self._policy(WORST, found.worst.choose)

    def keyed_policy(self, mode: int, key: str) -> Policy:
        if not (habit := Habit.keyed(key)):
            return super().keyed_policy(mode, key)
        if habit.length > (longest := min(LONGEST, self.spec.guesses)):
            cause = "its longest round" if longest < LONGEST else "the most whose prizes are listed"
            raise NotInModeError(
                f"{self.name} has no policy {key}. The number goes up to {longest}, {cause}."
            )
        return self._habit_policy(habit)

    @property
    def default_runs(self) -> int:
        return len(self.policies())

    def typical_policy(self) -> Policy:
        """The likelier guess. Best play only dodges the rounding, by guesses that seldom win."""
        return self._habit_policy(usual_habits(self.spec.guesses)[0])

    def _habit_policy(self, habit: Habit) -> Policy:
        return self._policy(habit.name, partial(habit.choose, self.prices))

    def _policy(self, name: PolicyName, strategy: Strategy) -> Policy:
        if name.key not in self._known_policies:
            plan = GuessPlan.of(self.prices, strategy)
            self._known_policies[name.key] = Policy(
                name=name, mode=MODE, distribution=plan.distribution(), sampler=make_sampler(plan)
            )
        return self._known_policies[name.key]

    @cached_property
    def _known_policies(self) -> dict[str, Policy]:
        return {}

    # The proof and the tables.

    @cached_property
    def _extremes(self) -> Extremes | None:
        """None where all strategies are alike, or the game is too long to search."""
        return None if self.prices.is_fair else search(self.prices)

    @cached_property
    def steps(self) -> tuple[StepRow, ...]:
        return step_rows(self.prices)

    def findings(self, mode: int) -> Findings:
        prices, chances = self.prices, identity.counted_chances()
        found = Findings(
            method="identity",
            lowest=identity.lowest_bound(prices),
            highest=prices.rtp,
            top_multiplier=top_prize(self.steps),
            counts_agree=identity.deals_evenly(self.board_size(mode)),
            ways_agree=identity.guesses_are_fair(chances)
            and identity.sample_pays_by_chance(prices, chances),
        )
        if prices.is_fair:
            return found
        if extremes := self._extremes:
            worst, best, positions = extremes
            reached = replace(found, lowest=worst.rtp, highest=best.rtp, worst=WORST, best=BEST)
            return replace(reached, method="induction", positions=positions)
        first = self.policy()
        reaches = first.name if first.distribution.rtp == prices.rtp else None
        return replace(found, method="identity-bounds", range_is="bounds", best=reaches)

    def prove(self, mode: ModeLike = None) -> Proof:
        proof, prices = super().prove(mode), self.prices
        # If the best strategy returns `rtp`, then there are some that the cap never cuts.
        if prices.is_cut and prices.payout.decimals is None and proof.highest == prices.rtp:
            return replace(proof, under_cap=(prices.rtp, prices.rtp))
        return proof

    def prizes(self, mode: ModeLike = None) -> tuple[StepRow, ...]:
        self.check_mode(mode)
        return self.steps

    def odds(self, mode: ModeLike, **choice: Any) -> HiLoOdds:
        return HiLoOdds.of(self.policy(mode, **choice), guesses=guess_rows(self.prices))

    def listing(self, policies: Sequence[Policy]) -> Listing:
        """One policy alone has its own prizes listed, and otherwise the game has."""
        if len(policies) == 1:
            return super().listing(policies)
        found = self.findings(MODE)
        returns = found.lowest, found.highest
        return HiLoListing(policies, self.prices, guess_rows(self.prices), self.steps, returns)
