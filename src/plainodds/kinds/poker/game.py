"""Draw poker: a game in which the return depends on how well it is played."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, Self

from plainodds.core.entries import Entry, Exact, MismatchError, Numbers, Part, expect, given
from plainodds.core.game import ModeLike
from plainodds.core.policy import Policy
from plainodds.core.proof import Findings
from plainodds.core.report import Reported
from plainodds.core.spec import Origin
from plainodds.errors import InputError, MoveError
from plainodds.families.decisions.game import DecisionGame, Ending
from plainodds.kinds.poker import thumb
from plainodds.kinds.poker.file import PokerSpec, read_spec
from plainodds.kinds.poker.hands import HAND
from plainodds.kinds.poker.holds import places_of
from plainodds.kinds.poker.names import rank_plural
from plainodds.kinds.poker.odds import HandOdds
from plainodds.kinds.poker.policies import BEST, WORST, PokerListing, PokerPolicy, policies_of
from plainodds.kinds.poker.proof import PLAYED_TICKETS, RECOUNTED_DEALS, Solution, solve
from plainodds.kinds.poker.round import BOARD, final_hand
from plainodds.kinds.poker.solver import TICKETS, solver_of


class _Judged(Part):
    score: int | None = None
    value: Exact | None = None
    best_moves: Numbers | None = None
    best_value: Exact | None = None
    best_return: Exact | None = None


@dataclass(frozen=True, eq=False, repr=False)
class PokerGame(DecisionGame[PokerSpec]):
    kind = "poker"
    takes = frozenset({"hand"})
    takes_skill = True
    methods: ClassVar[Mapping[str, str]] = {
        "every-hold": (
            "All 32 holds of every deal were valued exactly, over every draw. The code that pays a "
            f"round scored one hand of every pattern, and played a sample of {PLAYED_TICKETS} "
            f"rounds. The draws to a sample of {RECOUNTED_DEALS} deals were counted a second time, "
            "by their ranks."
        )
    }
    _solutions: dict[int, Solution] = field(default_factory=dict, init=False)

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is not None:
            return {}
        rules = self.spec.hand_rules
        words = {
            "deal": (
                "Five cards are dealt from 52. The player holds any of them, and draws once for "
                "the rest. Discards do not return."
            ),
            "score": "A hand pays the highest prize that it qualifies for.",
        }
        if rules.pair:
            words["pair"] = f"The lowest pair that counts is a pair of {rank_plural(rules.pair)}."
        if rules.wild:
            words["wild"] = f"The {rank_plural(rules.wild)} are wild."
        return words | {
            "best_play": (
                "Best play takes the hold of the highest mean prize, and of equal ones that with "
                "the least variance. Its chances hold only for these prizes."
            ),
            "rule_of_thumb": f"The rule of thumb: {thumb.in_words(rules)}",
        }

    def board_size(self, mode: int) -> int:
        return BOARD

    def play(self, mode: int, board: Sequence[int], moves: Sequence[int]) -> Ending:
        """The moves are the places of the held cards."""
        table = self.spec.tables[mode]
        prize = table.prizes[table.score(final_hand(board, moves))]
        return Ending("drawn", prize, tuple(board[: BOARD - len(moves)]))

    def check_unfinished(self, mode: int, seen: Sequence[int], moves: Sequence[int]) -> None:
        if len(seen) != HAND or moves:
            raise MoveError("Until the draw, a round has five cards seen and no move made.")

    def replay(self, mode: int, entry: Entry) -> Fraction:
        """What History says of luck and skill is checked too."""
        multiplier = super().replay(mode, entry)
        if entry.board and entry.moves is not None:
            judged, table = entry.kind_fields(_Judged), self.spec.tables[mode]
            worths = solver_of(table).values(entry.board[:HAND])
            values = {places_of(hold): worth for hold, worth in enumerate(worths)}
            best_moves = tuple(given("best_moves", judged.best_moves))
            expect("score", judged.score, table.score(final_hand(entry.board, entry.moves)))
            expect("value", judged.value, values[tuple(entry.moves)])
            expect("best_value", judged.best_value, max(worths))
            if values.get(best_moves) != judged.best_value:
                raise MismatchError("best_moves", "This is not a best hold of the hand.")
            expect("best_return", judged.best_return, self.best_return(mode))
        return multiplier

    def best_return(self, mode: int) -> Fraction:
        table, ways = self.spec.tables[mode], self.solution(mode).ways[BEST.key]
        return sum(table.units[score] * ways[score] for score in ways) * table.unit / TICKETS

    def solution(self, mode: int) -> Solution:
        if mode not in self._solutions:
            self._solutions[mode] = solve(self.spec.tables[mode])
        return self._solutions[mode]

    def mode_policies(self, mode: int) -> Iterator[PokerPolicy]:
        return policies_of(mode, self.spec.tables[mode], self.solution(mode))

    @property
    def default_runs(self) -> int:
        return 3 * len(self.modes)

    def findings(self, mode: int) -> Findings:
        solution, (best, _, worst) = self.solution(mode), self.mode_policies(mode)
        return Findings(
            method="every-hold",
            lowest=worst.distribution.rtp,
            highest=best.distribution.rtp,
            top_multiplier=best.top_multiplier,
            positions=len(solution.holds[BEST.key]),
            worst=WORST,
            best=BEST,
            counts_agree=solution.holds_agree,
            ways_agree=solution.scores_agree,
        )

    def listing(self, policies: Sequence[Policy]) -> PokerListing:
        return PokerListing(policies)

    def chosen_policy(self, mode: int, **choice: Any) -> Policy:
        raise InputError("A hand is not a whole way of playing. Give it to `odds`.")

    def odds(self, mode: ModeLike, hand: object = None, **choice: Any) -> Reported:
        if hand is None:
            return super().odds(mode, **choice)
        mode = self.check_mode(mode)
        return HandOdds.of(hand, self.spec.tables[mode], mode, self.mode_name(mode))
