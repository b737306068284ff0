"""A dice game: fair dice in a row, each with the same faces."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Self

import numpy as np

from plainodds.core.proof import Findings
from plainodds.core.spec import Origin, Texts, in_language
from plainodds.families.one_draw.formula.columns import Results
from plainodds.families.one_draw.formula.game import FormulaGame
from plainodds.families.one_draw.game import Pick, Result
from plainodds.kinds.dice.file import DiceSpec, read_spec

_NUMERAL = re.compile(r"[+-]?\d+")


class DiceGame(FormulaGame[DiceSpec]):
    kind = "dice"

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def draw_rule(self) -> str:
        count, faces = self.spec.length, self.spec.top
        dice = "one fair die" if count == 1 else f"{count} fair dice"
        names = ", ".join(in_language(name, "en") for name in self.spec.face_names)
        return f"A draw rolls {dice} with the faces 1 to {faces}{f' ({names})' if names else ''}."

    def _warnings(self, found: Findings) -> Iterator[str]:
        yield from super()._warnings(found)
        misleading = (
            (face, name)
            for face, names in enumerate(self.spec.face_names, 1)
            for name in names.values()
            if _NUMERAL.fullmatch(name) and int(name) != face
        )
        for face, name in islice(misleading, 1):
            yield (
                f'the face named "{name}" counts as {face} in a formula, not as {int(name)}: '
                "faces count by their place in the list, from 1. Check each number in the formula."
            )

    def pick_names(self, pick: Pick) -> Texts | None:
        return self.spec.face_names[pick[0] - 1] if self.spec.face_names else None

    def choices(self, before: Result) -> range:
        return range(1, self.spec.top + 1)

    def all_results(self) -> Results:
        count, faces = self.spec.length, self.spec.top
        results: Results = np.indices((faces,) * count, np.min_scalar_type(faces))
        return results.reshape(count, -1) + 1
