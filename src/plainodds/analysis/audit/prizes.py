"""From a spreadsheet to prizes by mode, each at a step or score that the game has."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from plainodds.analysis.audit.labels import Labels
from plainodds.analysis.audit.layout import Direction, Finder, Found
from plainodds.analysis.audit.numbers import NumberReader, is_numeric
from plainodds.core.game import AnyGame
from plainodds.display import ranges
from plainodds.errors import FileError
from plainodds.reading.spreadsheets import Worksheet, read_worksheets

LARGE = 100
"""From here up, tables often give a prize fewer decimals than the rest."""
FINEST = Fraction(1, 10**12)


@dataclass(frozen=True)
class Prize:
    cell: str
    multiplier: Fraction
    unit: Fraction
    """Of its last place: the most that rounding can have changed it."""
    upper: Fraction | None = None


Prizes = dict[int, dict[int, Prize]]
"""By mode, then by step or score."""


@dataclass(frozen=True, kw_only=True)
class PrizeReader:
    game: AnyGame
    keys: Callable[[int], Collection[int]]
    """The steps or scores of a mode."""
    mode: int | None
    modes: Direction | None

    def read(self, path: Path, sheet: str | None) -> tuple[Prizes, list[str]]:
        """The prizes, and notes on what was passed over."""
        sheets = read_worksheets(path)
        if not sheets:
            raise FileError(str(path), "", "this file is empty. Put a table of prizes in it.")
        chosen = [each for each in sheets if sheet in (None, each.name)]
        if not chosen:
            names = ", ".join(each.name for each in sheets if each.name) or "none"
            raise FileError(str(path), "", f"there is no sheet {sheet!r}. Its sheets: {names}.")
        # A sheet of remarks has few numbers, if any.
        tables = [each for each in chosen if _numbers_in(each) > 2] or chosen[:1]
        if len(tables) > 1:
            problem = f"several sheets hold numbers: {', '.join(each.name for each in tables)}."
            raise FileError(str(path), "", f"{problem} Name one with --sheet.")
        return self._read_sheet(tables[0], str(path))

    def _read_sheet(self, sheet: Worksheet, source: str) -> tuple[Prizes, list[str]]:
        finder = Finder(Labels(self.game), source, self.mode)
        readings, refusals = [], []
        for found in finder.readings(sheet, self.modes):
            try:
                readings.append(self._prizes(list(found), sheet.separator, source))
            except FileError as error:
                refusals.append(error)
        if not readings:
            raise refusals[0]
        if _multipliers(readings[0]) != _multipliers(readings[-1]):
            raise FileError(
                source,
                "",
                "the modes could run across the top or down the side. Say which with --modes "
                "across or --modes down, or name the first column in the top left cell.",
            )
        return readings[0], [*dict.fromkeys(finder.notes), *self._gaps(readings[0])]

    def _gaps(self, prizes: Prizes) -> Iterator[str]:
        """A workbook's cell that shows an error reads as empty, so an empty one is pointed out."""
        for mode, by_key in prizes.items():
            keys = [key for key in self.keys(mode) if key < max(by_key) or not self.game.paths]
            if missing := set(keys) - by_key.keys():
                yield f"Mode {mode} has no prize for the {self.noun} {ranges(missing)}."

    @property
    def noun(self) -> str:
        return "step" if self.game.paths else "score"

    def _prizes(self, found: list[Found], separator: str, source: str) -> Prizes:
        ends = [*found, *(each.upper for each in found if each.upper)]
        numbers = NumberReader((each.cell for each in ends), separator, source)
        by_mode: dict[int, dict[int, Found]] = {}
        for each in found:
            known, where = by_mode.setdefault(each.mode, {}), f"cell {each.cell.name}"
            if not self._is_offered(each, numbers.read(each.cell).value, source):
                continue
            first = known.setdefault(each.key, each)
            if numbers.read(first.cell).value != numbers.read(each.cell).value:
                problem = f"{first.cell.name} gives this prize too, and they differ. Give it once."
                raise FileError(source, where, problem)
        if not any(by_mode.values()):
            which = f" for mode {self.mode}" if self.mode else ""
            problem = f"no prize of {self.game.name}{which} was found."
            raise FileError(source, "", f"{problem} Head each column with a mode's number or name.")
        return {
            mode: _typed(by_mode[mode].values(), numbers)
            for mode in sorted(by_mode)
            if by_mode[mode]
        }

    def _is_offered(self, found: Found, multiplier: Fraction, source: str) -> bool:
        """Tables pad with zeros, and may start with a step 0 at which nobody can bank."""
        keys, noun = self.keys(found.mode), self.noun
        if self.game.paths and not (found.key and multiplier):
            return False
        if found.key not in keys and multiplier:
            raise FileError(
                source,
                f"cell {found.cell.name}",
                f"mode {found.mode} of {self.game.name} has no {noun} {found.key}. "
                f"Its {noun}s are {ranges(keys)[:80]}.",
            )
        return found.key in keys


def _typed(found: Iterable[Found], numbers: NumberReader) -> dict[int, Prize]:
    def value(each: Found) -> Fraction:
        """The exact form counts only while nobody has edited the number beside it."""
        number = numbers.read(each.cell).value
        exact = numbers.read(each.exact).value if each.exact else number
        return exact if abs(exact - number) <= number / 10**8 else number

    places = {each: numbers.read(each.cell).places for each in sorted(found, key=lambda f: f.key)}
    # A spreadsheet drops the zero of 2.80, so a small prize has the places of its mode.
    usual = max(each or 0 for each in places.values())
    prizes = {}
    for each, own in places.items():
        multiplier = value(each)
        last_place = Fraction(10) ** -(usual if multiplier < LARGE else own or 0)
        unit = max(multiplier * FINEST, 0 if own is None else last_place)
        prize = Prize(each.cell.name, multiplier, Fraction(unit))
        prizes[each.key] = replace(prize, upper=value(each.upper)) if each.upper else prize
    return prizes


def _numbers_in(sheet: Worksheet) -> int:
    return sum(is_numeric(cell) for row in sheet.rows for cell in row.values())


def _multipliers(prizes: Prizes) -> dict[tuple[int, int], Fraction]:
    return {(mode, key): prize.multiplier for mode in prizes for key, prize in prizes[mode].items()}
