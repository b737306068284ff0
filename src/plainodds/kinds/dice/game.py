"""A dice game: fair dice in a row, each with the same faces."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from plainodds.core.spec import Origin, Texts, in_language
from plainodds.display import cell_list
from plainodds.families.one_draw.formula.columns import Results
from plainodds.families.one_draw.formula.listed import ListedGame
from plainodds.families.one_draw.formula.words import Words
from plainodds.families.one_draw.game import Pick, Result
from plainodds.families.one_draw.together.game import TogetherGame
from plainodds.kinds.dice.file import DiceSpec, read_spec

if TYPE_CHECKING:
    from plainodds.web.language import Language

_NUMERAL = re.compile(r"[+-]?\d+")


class DiceGame(TogetherGame[DiceSpec], ListedGame[DiceSpec]):
    kind = "dice"

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def draw_rule(self) -> str:
        count, faces = self.spec.length, self.spec.top
        dice = "one fair die" if count == 1 else f"{count} fair dice"
        names = ", ".join(in_language(name, "en") for name in self.spec.face_names)
        named = f" ({names})" if names else ""
        numbers = f", which count as {cell_list(self.spec.numbers)}" if self.spec.numbers else ""
        return f"A draw rolls {dice} with the faces 1 to {faces}{named}{numbers}."

    def words(self, show: "Language") -> Words:
        names = [] if self.spec.numbers else [show.pick(name) for name in self.spec.face_names]
        return Words(show, names, self.spec.length == 1)

    def doubts(self) -> Iterator[str]:
        for face, names in enumerate(self.spec.face_names, 1):
            (number,) = self.spec.numbers_of((face,))
            for name in names.values():
                if _NUMERAL.fullmatch(name) and int(name) != number:
                    yield self._misleading(name, number)
                    return

    def _misleading(self, name: str, number: int) -> str:
        cause = (
            "dice.values says so. Check that list."
            if self.spec.numbers
            else "faces count by their place in the list, from 1. Check each number in the "
            "formula, or give each face its number in dice.values."
        )
        counts = f"counts as {number} in a formula, not as {int(name)}"
        return f'the face named "{name}" {counts}: {cause}'

    def pick_names(self, pick: Pick) -> Texts | None:
        """Where the faces have values, a pick is a number and not one face."""
        is_named = self.spec.face_names and not self.spec.numbers
        return self.spec.face_names[pick[0] - 1] if is_named else None

    def number_choices(self, before: Result) -> Sequence[int]:
        return self.spec.numbers or self.choices(before)

    def choices(self, before: Result) -> range:
        return range(1, self.spec.top + 1)

    def all_results(self) -> Results:
        count, faces = self.spec.length, self.spec.top
        results: Results = np.indices((faces,) * count, np.min_scalar_type(faces))
        return results.reshape(count, -1) + 1
