"""A one-draw game whose result is a row of faces from 1 up, and whose score is a formula.

The proof's two sides share only the formula's tree. The ways are counted by running it over
columns of all results. Tickets are played by `result` and `score`, which pay a real round.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, ClassVar, TypeVar

from plainodds.core.game import ModeLike
from plainodds.core.proof import Proof
from plainodds.core.spec import in_language
from plainodds.families.one_draw.formula.playing import Played
from plainodds.families.one_draw.formula.spec import FormulaSpec, refusal
from plainodds.families.one_draw.formula.tree import Formula, FormulaError
from plainodds.families.one_draw.formula.words import Words, as_worded
from plainodds.families.one_draw.game import OneDrawGame, Pick, Result, Ways

if TYPE_CHECKING:
    from plainodds.web.language import Language

S = TypeVar("S", bound=FormulaSpec, covariant=True)

_SAMPLED = (
    "Every result was scored with every pick. The formula tells too many tickets apart to play one "
    "of each group, so a fixed sample of {:,} rounds was played, and each was held against the "
    "score of its result."
)


@dataclass(frozen=True, eq=False, repr=False)
class FormulaGame(OneDrawGame[S]):
    methods: ClassVar[Mapping[str, str]] = {
        "every-result": "Every result was scored with every pick. The scores were counted a second "
        "way, by playing one ticket of each group that the formula cannot tell apart."
    }
    _ways: dict[int, Mapping[Pick, Ways]] = field(default_factory=dict, init=False)
    _plays: dict[int, Played] = field(default_factory=dict, init=False)

    # What each kind writes.

    @abstractmethod
    def draw_rule(self) -> str:
        """What is drawn, in an English sentence."""

    @abstractmethod
    def count_picks(self, formula: Formula, picks: Sequence[Pick]) -> Mapping[Pick, Ways]:
        """The side of the proof that runs the formula over columns."""

    @abstractmethod
    def play_picks(self, mode: int, counted: Mapping[Pick, Ways]) -> Played:
        """The side that plays tickets, with each of the picks that were counted."""

    # The same for every kind.

    def rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is None:
            return {"draw": self.draw_rule()}
        formula = self.spec.formulas[mode]
        terms = "; ".join(f"{name} is {term}" for name, term in formula.terms.items())
        text = self.spec.mode_texts.get(mode)
        return {
            "score": in_language(text, "en") if text else self._score_in_words(formula),
            "formula": f"Its formula is {formula}{f', where {terms}' if terms else ''}.",
        }

    def words(self, show: "Language") -> Words:
        """How its formulas are read aloud."""
        return Words(show, (), self.spec.length == 1)

    def _score_in_words(self, formula: Formula) -> str:
        # Languages are slow to import, and most commands word no formula.
        from plainodds.web.language import SOURCE_LANGUAGE, Language

        return self.words(Language(SOURCE_LANGUAGE, {}, {})).sentence(as_worded(formula))

    def picks(self, mode: int) -> Sequence[Pick]:
        return list(self._counted(mode))

    def score(self, mode: int, result: Result, pick: Pick = ()) -> int:
        tree = self.spec.formulas[mode].tree
        return self.spec.value(tree, result, *(pick or self.default_pick(mode)))

    def listed_scores(self, mode: int) -> range:
        """A formula's highest score is not always plain to see, so a list may stop short of it."""
        return range(1, max(self.scores(mode)) + 2)

    def count_ways(self, mode: int, pick: Pick) -> Ways:
        return self._counted(mode)[pick]

    def played_ways(self, mode: int, pick: Pick) -> Ways:
        return self._played(mode).ways[pick]

    def prove(self, mode: ModeLike = None) -> Proof:
        proof = super().prove(mode)
        sample = self._played(proof.mode).sample
        self._plays.pop(proof.mode, None)  # The next proof plays its own tickets.
        if sample:
            return replace(proof, explanation=_SAMPLED.format(sample))
        return proof

    def _counted(self, mode: int) -> Mapping[Pick, Ways]:
        if mode not in self._ways:
            self._ways[mode] = self._count(mode)
        return self._ways[mode]

    def _count(self, mode: int) -> Mapping[Pick, Ways]:
        formula = self.spec.formulas[mode]
        picks: list[Pick] = [(n,) for n in self.spec.pickable] if formula.has_pick else [()]
        try:
            counted = self.count_picks(formula, picks)
        except FormulaError as error:
            raise refusal(self.spec.source, mode, formula, error) from None
        if not self.prices_each_pick(mode):
            return counted
        # No prize could give the stated return on a pick that never scores. If none ever does,
        # the pay table refuses the mode.
        return {pick: ways for pick, ways in counted.items() if any(ways)} or counted

    def _played(self, mode: int) -> Played:
        if mode not in self._plays:
            self._plays[mode] = self.play_picks(mode, self._counted(mode))
        return self._plays[mode]
