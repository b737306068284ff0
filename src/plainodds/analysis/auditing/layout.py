"""Finding the prizes on a worksheet: one to a row, or in a grid with modes across or down."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from plainodds.analysis.auditing.labels import PRIZE_NOUNS, Labels, nouns, number_in
from plainodds.analysis.auditing.numbers import is_blank, is_numeric
from plainodds.errors import FileError
from plainodds.reading.keys import shown
from plainodds.reading.spreadsheets import Cell, Worksheet

Direction = Literal["across", "down"]
Row = dict[int, Cell]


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
        if listed := self._as_list(sheet.rows):
            return [listed]
        header, rows = self._split(sheet.rows)
        first = min(rows[0])
        corner = header[first].text if first in header else ""
        if max(map(max, rows)) == first + 1 and not self._names_a_mode_or_key(header, first + 1):
            return [self._one_column(rows, first)]
        direction = modes or self._direction(corner, header, [row[first] for row in rows])
        directions: list[Direction] = [direction] if direction else ["across", "down"]
        return [self._grid(header, rows, first, corner, each) for each in directions]

    def _as_list(self, rows: list[Row]) -> Iterator[Found] | None:
        """A header with a column for the step or score and one for its prize."""
        for start, header in enumerate(rows):
            roles = {" ".join(nouns(cell.text)): at for at, cell in reversed(header.items())}
            plain = [cell for cell in header.values() if number_in(cell.text) is None]
            axes = {self.labels.axis(cell.text): cell for cell in reversed(plain)}
            prizes = [
                c
                for c in plain
                if PRIZE_NOUNS & set(nouns(c.text)) and not self.labels.named(c.text)
            ]
            named = [cell for cell in header.values() if self.labels.named(cell.text)]
            if prizes and "key" in axes and axes["key"] != prizes[0] and not named:
                prize = roles.get("multiplier", prizes[0].column)
                body = self._body(header, rows[start + 1 :], axes["key"].column)
                return self._list(body, axes.get("mode"), axes["key"].column, prize, roles)
        return None

    def _list(
        self, rows: list[Row], modes: Cell | None, keys: int, prize: int, roles: dict[str, int]
    ) -> Iterator[Found]:
        def exact(row: Row, end: str) -> Cell | None:
            return row.get(roles.get(f"exact {end}multiplier", -1))

        label = None
        for row in rows:
            # A mode's label may stand only on its first row.
            label = row.get(modes.column, label) if modes else None
            mode = self._mode(label, modes.text) if label and modes else self._single_mode()
            if mode is None or is_blank(row.get(prize)):
                continue
            found = Found(
                mode, self._key(row[keys]), row[prize], exact(row, "") or exact(row, "lowest ")
            )
            if high := row.get(roles.get("highest multiplier", -1)):
                found = found._replace(upper=Found(mode, found.key, high, exact(row, "highest ")))
            yield found

    def _split(self, rows: list[Row]) -> tuple[Row, list[Row]]:
        """The header and the rows of prizes. A title may stand above them."""
        left = min((min(row) for row in rows if len(row) > 1), default=0)
        for start, row in enumerate(rows):
            label = row.get(left)
            if (
                label
                and self.labels.is_label(label.text)
                and any(is_numeric(c) for c in row.values() if c != label)
            ):
                header = rows[start - 1] if start else {}
                return header, self._body(header, rows[start:], left)
        raise FileError(
            self.source,
            "",
            "no table of prizes was found. Give a header row, and under it one row for each step "
            "or score, with that number first and then a multiplier for each mode.",
        )

    def _body(self, header: Row, rows: list[Row], labels: int) -> list[Row]:
        """Without repeated headers, and without the totals and remarks below the table."""
        texts = [cell.text for cell in header.values()]
        rows = [row for row in rows if [cell.text for cell in row.values()] != texts]
        is_entry = [labels in row and self.labels.is_label(row[labels].text) for row in rows]
        end = max((at for at, entry in enumerate(is_entry, 1) if entry), default=0)
        for at, row in enumerate(rows):
            first = row[min(row)]
            if at < end and not is_entry[at] and any(map(is_numeric, row.values())):
                raise self._refusal(
                    row.get(labels, first), "does not name a step, score or mode of this row."
                )
            if not is_entry[at] and len(row) > 1:
                self.notes.append(f"Row {first.row + 1}, {shown(first.text)}, was passed over.")
            elif (
                is_entry[at]
                and len(header) > 1
                and max(row) > max(header)
                and is_numeric(row[max(row)])
            ):
                raise self._refusal(
                    row[max(row)],
                    "has no heading. If a number in this row has a comma in it, put that number "
                    "in quotes or take the comma out.",
                )
        return [row for row, entry in zip(rows, is_entry, strict=True) if entry]

    def _names_a_mode_or_key(self, header: Row, column: int) -> bool:
        return column in header and self.labels.is_label(header[column].text)

    def _direction(self, corner: str, header: Row, first_column: list[Cell]) -> Direction | None:
        down = [self.labels.axis(cell.text) for cell in first_column]
        across = [
            self.labels.axis(c.text) for c in header.values() if c.column > first_column[0].column
        ]
        if "mode" in across or "key" in down:
            return "across"
        if "mode" in down or "key" in across:
            return "down"
        # In a corner such as "Steps \\ Modes", the first word is about the rows.
        return {"key": "across", "mode": "down"}.get(self.labels.axis(corner) or "")  # type: ignore[return-value]

    def _one_column(self, rows: list[Row], first: int) -> Iterator[Found]:
        for row in rows:
            mode = self._single_mode()
            if not is_blank(row.get(first + 1)):
                yield Found(mode, self._key(row[first]), row[first + 1])

    def _grid(
        self, header: Row, rows: list[Row], first: int, corner: str, direction: Direction
    ) -> Iterator[Found]:
        if len(header) < 2 - (first not in header):
            raise self._refusal(
                rows[0][first], "has no header row above it. Add one that names each column."
            )
        for column, heading in header.items():
            if column > first and not self.labels.is_label(heading.text):
                self.notes.append(f"The column {shown(heading.text)} was passed over.")
            elif column > first:
                for row in (row for row in rows if not is_blank(row.get(column))):
                    label, key = (
                        (heading, row[first]) if direction == "across" else (row[first], heading)
                    )
                    if (mode := self._mode(label, corner)) is not None:
                        yield Found(mode, self._key(key), row[column])

    def _mode(self, label: Cell, heading: str) -> int | None:
        """None for a mode that is not asked for."""
        game, modes = self.labels.game, self.labels.modes(label.text, heading)
        if self.only is not None:
            return self.only if self.only in modes else None
        if len(modes) == 1:
            return modes[0]
        offered = ", ".join(map(game.mode_label, modes or game.modes))
        if modes:
            raise self._refusal(label, f"fits the modes {offered}. Say which, with --mode.")
        raise self._refusal(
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
            raise self._refusal(label, "is not a step or score. Give a whole number.")
        return key

    def _refusal(self, cell: Cell, problem: str) -> FileError:
        return FileError(self.source, f"cell {cell.name}", f"{shown(cell.text)} {problem}")
