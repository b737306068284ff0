"""Finding the prizes on a worksheet: one to a row, or in a grid with modes across or down."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from plainodds.analysis.audit.labels import PRIZE_NOUNS, Labels, nouns, number_in
from plainodds.analysis.audit.numbers import is_blank, refusal
from plainodds.analysis.audit.region import Region, Row, find_region
from plainodds.errors import FileError
from plainodds.reading.keys import shown
from plainodds.reading.spreadsheets import Cell, Worksheet

Direction = Literal["across", "down"]


class Found(NamedTuple):
    mode: int
    key: int
    """The step or the score."""
    cell: Cell
    exact: Cell | None = None
    """The same prize in full, as `table` writes it."""
    upper: "Found | None" = None
    """The high end, where a step is given as a range."""


@dataclass
class Finder:
    labels: Labels
    source: str
    only: int | None
    """The one mode that is asked for."""
    notes: list[str] = field(default_factory=list)

    def readings(self, sheet: Worksheet, modes: Direction | None) -> list[Iterator[Found]]:
        """Each way in which the sheet might be meant. One that is wrong raises when it is read."""
        region, labels = find_region(sheet.rows, self.labels, self.source), self.labels
        for first in (row[min(row)] for row in region.passed_over):
            self.notes.append(f"Row {first.row + 1}, {shown(first.text)}, was passed over.")
        if any(labels.is_label(cell.text) for cell in region.headings):
            direction = modes or self._direction(region)
            directions: list[Direction] = [direction] if direction else ["across", "down"]
            return [self._grid(region, each) for each in directions]
        prizes = {cell.column for cell in region.headings if PRIZE_NOUNS & set(nouns(cell.text))}
        if not prizes and len(region.columns) > 1:
            raise FileError(
                self.source,
                "",
                "it is not clear which columns hold prizes. Head each with its mode's number or "
                "name, or head one with Multiplier.",
            )
        return [self._list(region, prizes or region.columns)]

    def _list(self, region: Region, prizes: set[int]) -> Iterator[Found]:
        """One prize to a row."""
        roles = {" ".join(nouns(cell.text)): cell.column for cell in reversed(region.headings)}
        prize = roles.get("multiplier", min(prizes))
        modes = next((c for c in region.headings if self.labels.axis(c.text) == "mode"), None)

        def found(row: Row, mode: int, column: int, end: str) -> Found:
            exact = row.get(roles.get(f"exact {end}", -1))
            return Found(mode, self._key(row[region.side]), row[column], exact)

        label = None
        for row in region.rows:
            # A mode's label may stand only on its first row.
            label = row.get(modes.column, label) if modes else None
            mode = self._mode(label, modes.text) if label and modes else self._single_mode()
            if mode is None or is_blank(row.get(prize)):
                continue
            if (highest := roles.get("highest multiplier", -1)) in row and highest != prize:
                upper = found(row, mode, highest, "highest multiplier")
                yield found(row, mode, prize, "lowest multiplier")._replace(upper=upper)
            else:
                yield found(row, mode, prize, "multiplier")

    def _direction(self, region: Region) -> Direction | None:
        down = {self.labels.axis(row[region.side].text) for row in region.rows}
        headings = (cell.text for cell in region.headings if self.labels.is_label(cell.text))
        across = set(map(self.labels.axis, headings))
        if not (down | across) - {None}:
            # In a corner such as "Steps / Modes", the first word is about the rows.
            down = {self.labels.axis(region.corner)}
        if "mode" in across or "key" in down:
            return "across"
        return "down" if "mode" in down or "key" in across else None

    def _grid(self, region: Region, direction: Direction) -> Iterator[Found]:
        for heading in region.headings:
            if not self.labels.is_label(heading.text):
                self.notes.append(f"The column {shown(heading.text)} was passed over.")
                continue
            for row in region.rows:
                side, cell = row[region.side], row.get(heading.column)
                label, key = (heading, side) if direction == "across" else (side, heading)
                if cell and not is_blank(cell) and (mode := self._mode(label, region.corner)):
                    yield Found(mode, self._key(key), cell)

    def _mode(self, label: Cell, heading: str) -> int | None:
        """None for a mode that is not asked for."""
        game, modes = self.labels.game, self.labels.modes(label.text, heading)
        if self.only is not None:
            return self.only if self.only in modes else None
        if len(modes) == 1:
            return modes[0]
        offered = ", ".join(map(game.mode_label, modes or game.modes))
        if modes:
            raise refusal(self.source, label, f"fits the modes {offered}. Say which, with --mode.")
        raise refusal(
            self.source,
            label,
            f"is not a mode of {game.name}, which has {offered}. Give a game that has it, or "
            "audit one mode with --mode.",
        )

    def _single_mode(self) -> int:
        game = self.labels.game
        if self.only is None and len(game.modes) > 1:
            problem = f"this table does not say which mode of {game.name} it is for."
            raise FileError(self.source, "", f"{problem} Give --mode, or head its column with it.")
        return self.only or game.modes[0]

    def _key(self, label: Cell) -> int:
        key = number_in(label.text)
        if key is None:
            raise refusal(self.source, label, "is not a step or score. Give a whole number.")
        return key
