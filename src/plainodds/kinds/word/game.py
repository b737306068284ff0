"""A word game: a draw of bits, cut into Lyndon factors and paid by their lengths."""

import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Self

from plainodds.core.chance import Rng, random_below
from plainodds.core.entries import Entry, Part, Text, blaming, expect, given
from plainodds.core.game import ModeLike
from plainodds.core.policy import Outcome, Policy
from plainodds.core.report import Block
from plainodds.core.spec import Origin
from plainodds.display import cell_list, decimal
from plainodds.errors import InputError
from plainodds.families.one_draw.game import OneDrawGame, Pick, Result, Ways
from plainodds.families.one_draw.odds import DrawOdds
from plainodds.kinds.word import factors
from plainodds.kinds.word.file import WordSpec, read_spec


@dataclass(frozen=True)
class Draw:
    word: str
    factors: tuple[str, ...]
    score: int
    multiplier: Fraction


@dataclass(frozen=True, kw_only=True)
class WordOutcome(Outcome):
    words: int
    """The same as `ways`."""


@dataclass(frozen=True, kw_only=True)
class WordOdds(DrawOdds):
    words: int
    draw: Draw | None
    """What the given word pays, if one was given."""

    def as_json(self) -> dict[str, Any]:
        fields = super().as_json()
        draw: dict[str, Any] = fields.pop("draw") or {}
        return fields | draw

    def report(self) -> Iterator[Block]:
        yield from super().report()
        if draw := self.draw:
            squares = " + ".join(f"{len(factor)}²" for factor in draw.factors)
            yield ""
            yield f"{draw.word} folds into {' '.join(f'[{factor}]' for factor in draw.factors)}."
            yield f"It scores {squares} - {len(draw.word)} = {draw.score}."
            yield f"It pays {decimal(draw.multiplier)} (exactly {draw.multiplier}) times the stake."


class _Recorded(Part):
    word: Text | None = None


class WordGame(OneDrawGame[WordSpec]):
    kind = "word"
    takes = frozenset({"word"})
    methods: ClassVar[Mapping[str, str]] = {
        "every-word": "Every word was folded and paid, and the scores were counted a second way."
    }

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def rules(self, mode: int | None = None) -> dict[str, str]:
        length = self.spec.length
        if mode is not None:
            return {}
        return {
            "draw": f"A draw is a word of {length} fair bits, cut into its Lyndon factors.",
            "score": f"The score is the sum of the squared lengths of the factors, less {length}.",
        }

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every word. Word number i is i in binary."""
        length = self.spec.length
        return tuple(f"{number:0{length}b}" for number in range(2**length))

    @property
    def words_by_score(self) -> Ways:
        return self.ways()

    def tickets(self, mode: int) -> int:
        return len(self.words)

    def result(self, mode: int, ticket: int) -> Result:
        return tuple(map(int, self.words[ticket]))

    def check_result(self, mode: int, result: Result) -> None:
        if len(result) != self.spec.length or not set(result) <= {0, 1}:
            raise InputError(f"A result is {self.spec.length} bits, not {cell_list(result)}.")

    def score(self, mode: int, result: Result, pick: Pick = ()) -> int:
        return factors.score("".join(map(str, result)))

    def count_ways(self, mode: int, pick: Pick) -> Ways:
        return factors.words_by_score(self.spec.length)

    def list_outcomes(self, pick: Pick, policy: Policy) -> tuple[WordOutcome, ...]:
        outcomes = super().list_outcomes(pick, policy)
        return tuple(WordOutcome(**vars(each), words=each.ways) for each in outcomes)

    def fold(self, mode: ModeLike, word: str) -> Draw:
        """What a given word pays."""
        length = self.spec.length
        bits = isinstance(word, str) and set(word) <= {"0", "1"}
        if not bits or len(word) != length:
            cause = f"has {len(word)} bits" if bits else "is not made of bits, as text"
            raise InputError(
                f"The word {reprlib.repr(word)} {cause}. A word of {self.name} is {length} bits, "
                f"each 0 or 1, such as {('01' * length)[:length]}."
            )
        points = factors.score(word)
        return Draw(word, factors.lyndon_factors(word), points, self.multiplier(mode, points))

    def draw(self, mode: ModeLike, rng: Rng) -> Draw:
        """A word of independent fair bits (L1)."""
        return self.fold(mode, self.words[random_below(len(self.words), rng)])

    def replay(self, mode: int, entry: Entry) -> Fraction:
        word = entry.kind_fields(_Recorded).word
        if entry.outcome == "forfeited":
            expect("word", word, None)
            return Fraction(0)
        expect("outcome", entry.outcome, "drawn")
        with blaming("word"):
            return self.fold(mode, given("word", word)).multiplier

    def odds(self, mode: ModeLike, word: str | None = None, **choice: Any) -> WordOdds:
        draw = None if word is None else self.fold(mode, word)
        return WordOdds(**vars(super().odds(mode, **choice)), words=len(self.words), draw=draw)
