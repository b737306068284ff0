"""Multipliers as people type them: 4.95, 2,504.70x, 2.504,70 or 1056/475."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from plainodds.errors import FileError
from plainodds.reading.keys import shown
from plainodds.reading.spreadsheets.cells import Cell

ODDS = re.compile(r"(?:\bto|:) ?1(?![\d.,])", re.IGNORECASE)
ODDS_CURE = "Odds leave out the stake, so add 1: 35 to 1 is 36."
_BLANKS = {"", "-", "–", "—", "--", "n/a", "na", "none"}
_DIGITS = re.compile(r"(?=.*\d)[\d.,]{1,40}(e[-+]?\d{1,2})?")
_FRACTION = re.compile(r"\d{1,40}/[1-9]\d{0,40}")
_EITHER = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
"""One sign before three digits may mark thousands or decimals."""


class Typed(NamedTuple):
    value: Fraction
    places: int | None
    """Decimal places as written. None for a fraction, which is not rounded."""


def in_latin_digits(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return text.casefold()


def _bare(text: str) -> str:
    text = re.sub(r'\A="(.*)"\Z', r"\1", in_latin_digits(text))
    return re.sub(r"(?<=\d)[ '’_](?=\d{3})", "", text.strip("x×*+' "))


def is_blank(cell: Cell | None) -> bool:
    return cell is None or _bare(cell.text) in _BLANKS


def is_money(text: str) -> bool:
    return any(unicodedata.category(sign) == "Sc" for sign in text)


def is_figure(cell: Cell) -> bool:
    """Whether it seems meant as a prize, even one that will be refused, such as $2 or #REF!."""
    return bool(
        cell.fault or re.fullmatch(r"\W*\d(?:[\d\W]|x|e|to)*|#[a-z].*[!?a]", _bare(cell.text))
    )


def ends_of(cell: Cell) -> list[Cell]:
    """The two ends of a range such as 1.05 to 1.2, or else the cell alone."""
    if ODDS.search(cell.text):
        return [cell]
    return [cell._replace(text=end) for end in cell.text.split(" to ", 1)]


def shows_otherwise(cell: Cell) -> bool:
    """Whether a number's format shows another number, with either sign as its decimal sign."""
    if cell.shown is None or not cell.is_number or not float(cell.text):
        return False
    text = _bare(cell.shown)
    readings = [text.replace(",", ""), text.replace(".", "").replace(",", ".")]
    numbers = [Fraction(each) for each in readings if re.fullmatch(r"\d{1,40}(\.\d{1,40})?", each)]
    return Fraction(cell.text) not in numbers


class NumberReader:
    """Reads all of a table's numbers by one convention, which the clear ones among them show."""

    def __init__(self, cells: Sequence[Cell], separator: str, source: str) -> None:
        self.source = source
        shown_by = {sign: cell for cell in cells if (sign := _decimal_sign(cell))}
        if len(shown_by) > 1:
            point, comma = shown_by["."], shown_by[","]
            raise refusal(
                self.source,
                comma,
                f"has a decimal comma, but {shown(point.text)} in {point.name} has a decimal "
                "point. Use one of them throughout.",
            )
        self.decimal = next(iter(shown_by), None)
        self.notes = []
        # Semicolons part the cells where the comma is the decimal sign, so they cast doubt.
        if not self.decimal and separator != ";" and _all_have_three_places(cells):
            self.decimal = "."
            self.notes.append(
                "Every prize has a point and three digits. They were read as decimals."
            )

    def read(self, cell: Cell) -> Typed:
        text = _bare(cell.text)
        if cell.shown and ODDS.search(cell.shown):
            raise refusal(self.source, cell, f"is shown as {shown(cell.shown)}. {ODDS_CURE}")
        if _FRACTION.fullmatch(text):
            return Typed(Fraction(text), None)
        if not _DIGITS.fullmatch(text):
            raise refusal(self.source, cell, f"is not a multiplier. {_cure(text)}")
        decimal = "." if cell.is_number else self.decimal or self._plain_sign(cell, text)
        digits, _, exponent = text.partition("e")
        whole, _, part = digits.partition(decimal)
        is_grouped_well = re.fullmatch(r"\d*|\d{1,3}([.,]\d{2,3})*[.,]\d{3}", whole)
        if not is_grouped_well or not re.fullmatch(r"\d*", part):
            raise refusal(self.source, cell, f"is not a number. {_cure(text)}")
        value = Fraction(f"{re.sub('[.,]', '', whole) or 0}.{part or 0}e{exponent or 0}")
        return Typed(value, len(part) - int(exponent or 0))

    def _plain_sign(self, cell: Cell, text: str) -> str:
        """Where no cell shows the decimal sign, a number that depends on it is refused."""
        if either := _EITHER.fullmatch(text):
            sign = {",": "comma", ".": "point"}[either[1]]
            raise refusal(
                self.source,
                cell,
                f"could have a decimal {sign} or a {sign} between thousands, and no other cell "
                f"shows which. Write {text.replace(either[1], '')} or {text}0.",
            )
        return "."


def refusal(source: str, cell: Cell, problem: str) -> FileError:
    """A cell that has no value is refused for that, whatever else seemed wrong with it."""
    return FileError(source, f"cell {cell.name}", cell.fault or f"{shown(cell.text)} {problem}")


def _decimal_sign(cell: Cell) -> str | None:
    """The decimal sign, if this cell leaves no doubt of it."""
    if cell.is_number:
        return None
    text = _bare(cell.text)
    signs = re.findall("[.,]", text)
    if not signs or not _DIGITS.fullmatch(text) or _EITHER.fullmatch(text):
        return None
    if len(set(signs)) < len(signs) and len(set(signs)) == 1:  # Only thousands repeat.
        return {",": ".", ".": ","}[signs[0]] if re.search(r"[.,]\d{3}$", text) else None
    return str(signs[-1])


def _all_have_three_places(cells: Sequence[Cell]) -> bool:
    """As in 1.125, 1.286, 1.479. As thousands, those would all be jackpots, and not round ones."""
    texts = [_bare(cell.text) for cell in cells if not cell.is_number]
    all_alike = all(_EITHER.fullmatch(text) and "." in text for text in texts)
    return len(texts) == len(cells) > 1 and all_alike and any(text[-1] != "0" for text in texts)


def _cure(text: str) -> str:
    if ODDS.search(text):
        return ODDS_CURE
    if is_money(text):
        return "It is money, and the stake is not known. Divide it by the stake, and drop the sign."
    if text.startswith("#"):
        return "It is a spreadsheet's error. Mend it there, or type the number in."
    if re.match(r"\d{4}-\d\d-\d\d", text):
        return "The spreadsheet took it for a date. Format the cell as a number, and type it again."
    return "Write what one coin returns, such as 4.95 or 4.95x, or leave the cell empty."
