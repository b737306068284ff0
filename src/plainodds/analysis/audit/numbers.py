"""Multipliers as people type them: 4.95, 2,504.70x, 2.504,70 or 1056/475."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from plainodds.errors import FileError
from plainodds.reading.keys import shown
from plainodds.reading.spreadsheets import Cell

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
    text = unicodedata.normalize("NFKC", text)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text).casefold()


def _bare(cell: Cell) -> str:
    text = re.sub(r'\A="(.*)"\Z', r"\1", in_latin_digits(cell.text))
    return re.sub(r"(?<=\d)[ '’_](?=\d{3})", "", text.strip("x×*+' "))


def is_blank(cell: Cell | None) -> bool:
    return cell is None or _bare(cell) in _BLANKS


def is_numeric(cell: Cell) -> bool:
    return bool(_DIGITS.fullmatch(_bare(cell)) or _FRACTION.fullmatch(_bare(cell)))


class NumberReader:
    """Reads all of a table's numbers by one convention, which the clear ones among them show."""

    def __init__(self, cells: Iterable[Cell], separator: str, source: str) -> None:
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
        # Semicolons part the cells where the comma is the decimal sign, so they cast doubt.
        self.point_is_likely = separator != ";"

    def read(self, cell: Cell) -> Typed:
        text = _bare(cell)
        if _FRACTION.fullmatch(text):
            return Typed(Fraction(text), None)
        if not _DIGITS.fullmatch(text):
            raise refusal(self.source, cell, f"is not a multiplier. {_cure(text)}")
        decimal = "." if cell.is_number else self.decimal or self._guess(cell, text)
        digits, _, exponent = text.partition("e")
        whole, _, part = digits.partition(decimal)
        if not re.fullmatch(r"\d*|\d{1,3}([.,]\d{2,3})*[.,]\d{3}", whole) or part.strip(
            "0123456789"
        ):
            raise refusal(self.source, cell, f"is not a number. {_cure(text)}")
        value = Fraction(f"{re.sub('[.,]', '', whole) or 0}.{part or 0}e{exponent or 0}")
        return Typed(value, len(part) - int(exponent or 0))

    def _guess(self, cell: Cell, text: str) -> str:
        either = _EITHER.fullmatch(text)
        if either and not (either[1] == "." and self.point_is_likely):
            sign = {",": "comma", ".": "point"}[either[1]]
            raise refusal(
                self.source,
                cell,
                f"could have a decimal {sign} or a {sign} between thousands, and no other cell "
                f"shows which. Write {text.replace(either[1], '')} or {text}0.",
            )
        return "."


def refusal(source: str, cell: Cell, problem: str) -> FileError:
    return FileError(source, f"cell {cell.name}", f"{shown(cell.text)} {problem}")


def _decimal_sign(cell: Cell) -> str | None:
    """The decimal sign, if this cell leaves no doubt of it."""
    text = _bare(cell)
    signs = re.findall("[.,]", text)
    if cell.is_number or not signs or not _DIGITS.fullmatch(text) or _EITHER.fullmatch(text):
        return None
    if len(set(signs)) < len(signs) and len(set(signs)) == 1:  # Only thousands repeat.
        return {",": ".", ".": ","}[signs[0]] if re.search(r"[.,]\d{3}$", text) else None
    return str(signs[-1])


def _cure(text: str) -> str:
    if re.fullmatch(r"[\d.,]+ ?(:|to) ?1", text):
        return "Odds leave out the stake, so add 1: 35 to 1 is 36."
    if re.match(r"\d{4}-\d\d-\d\d", text):
        return "The spreadsheet took it for a date. Format the cell as a number, and type it again."
    return "Write what one coin returns, such as 4.95 or 4.95x, or leave the cell empty."
