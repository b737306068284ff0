"""What each face shows: a symbol, a name, pips or a numeral. A face is 100 by 100."""

from dataclasses import dataclass
from textwrap import wrap
from unicodedata import category, east_asian_width

from plainodds.kinds.dice.file import DiceSpec
from plainodds.kinds.dice.symbols import Symbol, symbol_of
from plainodds.web.language import Language

_CORNERS = [(29, 27), (71, 69), (71, 27), (29, 69), (29, 48), (71, 48)]
"""Where pairs of pips go. An odd one goes in the middle."""
_LINE = 8


@dataclass(frozen=True)
class Writing:
    lines: list[str]
    size: int


@dataclass(frozen=True)
class Look:
    spec: DiceSpec

    @property
    def is_coin(self) -> bool:
        return self.spec.top == 2

    def symbol(self, face: int) -> Symbol | None:
        return symbol_of(self.spec.face_names[face - 1]) if self.spec.face_names else None

    def pips(self, face: int) -> list[tuple[int, int]]:
        lowest, highest = self.spec.pickable[0], self.spec.pickable[-1]
        if self.spec.face_names or self.is_coin or lowest < 1 or highest > len(_CORNERS):
            return []
        (number,) = self.spec.numbers_of((face,))
        return _CORNERS[: number - number % 2] + [(50, 48)] * (number % 2)

    def writing(self, face: int, show: Language) -> Writing:
        """Face 0 has a question mark, at the size that all numerals share."""
        if not (face and self.spec.face_names):
            signs = dict(zip("0123456789-", [*show.digits, "−"], strict=True))
            (number,) = self.spec.numbers_of((face,))
            numeral = "".join(signs[sign] for sign in str(number)) if face else "?"
            longest = max(len(str(each)) for each in self.spec.numbers or [self.spec.top])
            return Writing([numeral], min(54, 112 // longest))
        name = show.pick(self.spec.face_names[face - 1])
        lines = wrap(name, max(_LINE, len(name) // 2), break_long_words=False)
        room = 128 if self.is_coin else 138
        return Writing(lines, int(min(54, 66 / len(lines), room / max(1, *map(_width, lines)))))


def _width(text: str) -> float:
    """Roughly, in small Latin letters."""
    widths = {"Mn": 0, "Mc": 0.6, "Cn": 0, "Lu": 1.3, "Lo": 1.3}
    return sum(1.9 if east_asian_width(c) == "W" else widths.get(category(c), 1.05) for c in text)
