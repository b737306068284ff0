"""From a worksheet to prizes by mode, each at a step or score that the game has."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from plainodds.analysis.audit.doubts import (
    cell_notes,
    check_prize_headings,
    check_region,
    region_notes,
)
from plainodds.analysis.audit.labels import Labels
from plainodds.analysis.audit.layout import Direction, Figure, Finder, Found
from plainodds.analysis.audit.numbers import NumberReader, Typed
from plainodds.analysis.audit.region import find_region
from plainodds.core.auditor import Auditor, Offer, Offers, Prize
from plainodds.core.game import AnyGame
from plainodds.display import ranges
from plainodds.errors import FileError
from plainodds.reading.spreadsheets.cells import Area, Cell, Worksheet

LARGE = 100
"""From here up, tables often give a prize fewer decimals than the rest."""
FINEST = Fraction(1, 10**12)


class _Entry(NamedTuple):
    found: Found
    multipliers: list[Fraction]
    """One, or the two ends of a range."""
    places: int | None

    @property
    def cell(self) -> Cell:
        return self.found.figures[0].cell


@dataclass(frozen=True)
class Reading:
    """One way to read a table."""

    entries: dict[Offer, dict[int, _Entry]]
    notes: list[str]

    @property
    def offers(self) -> Offers:
        return {offer: _prizes(entries) for offer, entries in self.entries.items()}

    @property
    def multipliers(self) -> dict[tuple[Offer, int], list[Fraction]]:
        return {(each.found.offer, each.found.key): each.multipliers for each in self.every_entry}

    @property
    def every_entry(self) -> list[_Entry]:
        return [entry for by_key in self.entries.values() for entry in by_key.values()]

    def origin(self, mode: int) -> tuple[str | None, str]:
        """The label that was taken to mean the mode, and the cells that hold its prizes."""
        entries = [entry for entry in self.every_entry if entry.found.offer.mode == mode]
        label = entries[0].found.label
        area = Area.around((entry.cell.row, entry.cell.column) for entry in entries)
        return label.text if label else None, str(area)


@dataclass(frozen=True, kw_only=True)
class PrizeReader:
    game: AnyGame
    auditor: Auditor
    source: str
    mode: int | None
    modes: Direction | None

    def read(self, sheet: Worksheet) -> Reading:
        labels = Labels(self.game, self.auditor)
        region = find_region(sheet.rows, labels, self.source)
        check_region(region, labels, self.source)
        finder = Finder(labels, region, self.source, self.mode)
        readings, refusals = [], []
        for found in finder.readings(self.modes):
            try:
                readings.append(self._reading(list(found), sheet.separator))
            except FileError as error:
                refusals.append(error)
        if not readings:
            raise self._refusal(refusals)
        reading, *others = readings
        if any(other.multipliers != reading.multipliers for other in others):
            raise FileError(
                self.source,
                "",
                "the modes could run across the top or down the side. Say which with --modes "
                "across or --modes down, or name the first column in the top left cell.",
            )
        cells = [entry.cell for entry in reading.every_entry]
        check_prize_headings(region, cells, labels, self.source)
        notes = [*reading.notes, *cell_notes(cells), *region_notes(region, cells), *finder.notes]
        return Reading(reading.entries, list(dict.fromkeys(notes)))

    def _refusal(self, refusals: list[FileError]) -> FileError:
        """Where neither way round fits, each has its own cause."""
        first, last = refusals[0], refusals[-1]
        if str(first) == str(last):
            return first
        causes = (f"{error.key}: {error.problem}".removeprefix(": ") for error in (first, last))
        problem = "this fits neither way round. With the modes across, {} With the modes down, {}"
        return FileError(self.source, "", problem.format(*causes))

    def _reading(self, found: list[Found], separator: str) -> Reading:
        cells = [figure.cell for each in found for figure in each.figures]
        numbers = NumberReader(cells, separator, self.source)
        entries: dict[Offer, dict[int, _Entry]] = {}
        for each in found:
            typed = [_typed(figure, numbers) for figure in each.figures]
            multipliers = [number.value for number in typed]
            entry = _Entry(each, multipliers, typed[0].places)
            if self.auditor.is_padding(each.offer.mode, each.key, max(multipliers)):
                continue
            self._check_offered(entry)
            first = entries.setdefault(each.offer, {}).setdefault(each.key, entry)
            if first.multipliers != multipliers:
                problem = f"{first.cell.name} gives this prize too, and they differ. Give it once."
                raise FileError(self.source, f"cell {entry.cell.name}", problem)
        if not entries:
            which = f" for mode {self.game.mode_label(self.mode)}" if self.mode else ""
            problem = f"no prize of {self.game.name}{which} was found."
            cure = "Head each column with a mode's number or name."
            raise FileError(self.source, "", f"{problem} {cure}")
        in_order = sorted(entries, key=lambda offer: (offer.mode, offer.pick or 0))
        return Reading({offer: entries[offer] for offer in in_order}, numbers.notes)

    def _check_offered(self, entry: _Entry) -> None:
        (mode, pick), key, noun = entry.found.offer, entry.found.key, self.auditor.noun
        keys = self.auditor.keys(mode)
        if key not in keys:
            problem = f"has no {noun} {key}. Its {noun}s are {ranges(keys)[:80]}."
        elif pick is not None and pick not in (picks := self.auditor.picks(mode)):
            problem = f"has no pick {pick}. Its picks: {ranges(picks) or 'none'}."
        elif len(set(entry.multipliers)) > 1 and not self.auditor.takes_ranges:
            problem = f"pays one prize for each {noun}, and this is a range. Give one number."
        else:
            return
        whose = f"mode {self.game.mode_label(mode)} of {self.game.name}"
        raise FileError(self.source, f"cell {entry.cell.name}", f"{whose} {problem}")


def _typed(figure: Figure, numbers: NumberReader) -> Typed:
    """The exact form counts only while nobody has edited the number beside it."""
    typed = numbers.read(figure.cell)
    if figure.exact:
        exact = numbers.read(figure.exact).value
        if abs(exact - typed.value) <= typed.value / 10**8:
            return typed._replace(value=exact)
    return typed


def _prizes(entries: dict[int, _Entry]) -> dict[int, Prize]:
    # A spreadsheet drops the zero of 2.80, so a small prize has the places of its mode.
    usual_places = max(entry.places or 0 for entry in entries.values())
    prizes = {}
    for key, entry in sorted(entries.items()):
        lowest, highest = min(entry.multipliers), max(entry.multipliers)
        unit = lowest * FINEST
        if entry.places is not None:
            unit = max(unit, Fraction(10) ** -(usual_places if lowest < LARGE else entry.places))
        prizes[key] = Prize(entry.cell.name, lowest, unit, highest)
    return prizes
