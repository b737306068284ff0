"""Finding the prizes in a table: one to a row, or in a grid with modes across or down."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from plainodds.analysis.audit.doubts import RANGE_CURE
from plainodds.analysis.audit.labels import Labels, heads_prizes, nouns, number_in
from plainodds.analysis.audit.numbers import ends_of, is_blank, refusal
from plainodds.analysis.audit.region import Region
from plainodds.core.auditor import Offer
from plainodds.errors import FileError
from plainodds.reading.keys import shown
from plainodds.reading.spreadsheets.cells import Cell

Direction = Literal["across", "down"]
_ENDS = ["lowest multiplier", "highest multiplier"]
_OPEN_ENDED = re.compile(r"\d ?\+|[<>≤≥]|\b(or|and|least|most|up|over|under)\b", re.IGNORECASE)


class Figure(NamedTuple):
    cell: Cell
    exact: Cell | None = None
    """The same number in full, as `table` writes it."""


class Found(NamedTuple):
    offer: Offer
    label: Cell | None
    """The cell that names the mode."""
    key: int
    figures: list[Figure]
    """One, or the two ends of a range."""


@dataclass
class Finder:
    labels: Labels
    region: Region
    source: str
    only: int | None
    """The one mode that is asked for."""
    notes: list[str] = field(default_factory=list)

    def readings(self, modes: Direction | None) -> list[Iterator[Found]]:
        """Each way in which the table might be meant. One that is wrong raises when it is read."""
        headings = self.region.headings
        roles = {" ".join(nouns(cell.text)): cell.column for cell in reversed(headings)}
        # "Mode" heads a list's column of modes, and "Mode 2" a grid's column of prizes.
        is_list = any(nouns(c.text) == ["mode"] and number_in(c.text) is None for c in headings)
        if is_list or not any(self.labels.is_label(cell.text) for cell in headings):
            return [self._list(roles)]
        direction = modes or self._direction()
        return [self._grid(direction)] if direction else [self._grid("across"), self._grid("down")]

    def _list(self, roles: dict[str, int]) -> Iterator[Found]:
        """One prize to a row. `roles` has the columns by their headings."""
        axes = {self.labels.axis(cell.text): cell for cell in reversed(self.region.headings)}
        modes, picks = axes.get("mode"), axes.get("pick")
        names = _ENDS if roles.keys() >= set(_ENDS) else ["multiplier"]
        columns = {name: roles[name] if name in roles else self._prize_column() for name in names}
        label = pick = None
        for row in self.region.rows:
            # A mode's label, or a pick's, may stand only on its first row.
            above, label = label, row.get(modes.column, label) if modes else None
            is_new_mode = label and above and label.text != above.text
            pick = row.get(picks.column, None if is_new_mode else pick) if picks else None
            figures = [
                Figure(row[column], row.get(roles.get(f"exact {name}", -1)))
                for name, column in columns.items()
                if not is_blank(row.get(column))
            ]
            if figures and (offer := self._offer(label, modes.text if modes else "")):
                offer = offer._replace(pick=self._number(pick, "pick")) if pick else offer
                yield Found(offer, label, self._key(row[self.region.side], offer.mode), figures)

    def _prize_column(self) -> int:
        region = self.region
        headed = {cell.column for cell in region.headings if heads_prizes(cell.text)}
        column, *others = sorted(headed or region.columns)
        if others:
            cells = [region.header.get(at) or region.rows[0].get(at) for at in (column, others[0])]
            raise FileError(
                self.source,
                f"cell {next(filter(None, cells), region.rows[0][region.side]).name}",
                "it is not clear which columns hold prizes. Head each with its mode's number or "
                f"name, or head one with Multiplier. {RANGE_CURE}",
            )
        if skipped := [shown(cell.text) for cell in region.headings if cell.column != column]:
            self.notes.append(f"No prizes were read under {', '.join(skipped)}.")
        return column

    def _direction(self) -> Direction | None:
        region, axis = self.region, self.labels.axis
        down = {axis(row[region.side].text) for row in region.rows}
        across = {axis(cell.text) for cell in region.headings if self.labels.is_label(cell.text)}
        if not (down | across) - {None}:
            # In a corner such as "Steps / Modes", the first word is about the rows.
            down = {axis(region.corner)}
        if across & {"mode", "pick"} or "key" in down:
            return "across"
        return "down" if "mode" in down or "key" in across else None

    def _grid(self, direction: Direction) -> Iterator[Found]:
        region = self.region
        for heading in region.headings:
            if not self.labels.is_label(heading.text):
                self.notes.append(f"The column {shown(heading.text)} was passed over.")
                continue
            for row in region.rows:
                side, cell = row[region.side], row.get(heading.column)
                label, key = (heading, side) if direction == "across" else (side, heading)
                if cell and not is_blank(cell) and (offer := self._offer(label, region.corner)):
                    figures = list(map(Figure, ends_of(cell)))
                    yield Found(offer, label, self._key(key, offer.mode), figures)

    def _offer(self, label: Cell | None, heading: str) -> Offer | None:
        """None for a mode that is not asked for."""
        game = self.labels.game
        text, pick = self.labels.without_pick(label.text if label else "")
        if not label or not text:
            if self.only is None and len(game.modes) > 1:
                problem = f"this table does not say which mode of {game.name} it is for."
                cure = "Give --mode, or head its column with it."
                raise FileError(self.source, "", f"{problem} {cure}")
            return Offer(self.only or game.modes[0], pick)
        modes = self.labels.modes(text, heading)
        offered = ", ".join(map(game.mode_label, modes or game.modes))
        says_what_it_counts = self.labels.counts.keys() & nouns(f"{text} {heading}")
        if len(modes) > 1 and not self.labels.named(text) and not says_what_it_counts:
            words = " or ".join(["Mode", *(f"{noun.title()}s" for noun in self.labels.counts)])
            cure = f"Say what the number counts: put {words} beside it, or in the top left cell."
            raise refusal(self.source, label, f"fits the modes {offered}. {cure}")
        if self.only is not None and not label.fault:
            return Offer(self.only, pick) if self.only in modes else None
        if len(modes) == 1:
            return Offer(modes[0], pick)
        if modes:
            raise refusal(self.source, label, f"fits the modes {offered}. Say which, with --mode.")
        cure = "Give a game that has it, or audit one mode with --mode."
        raise refusal(
            self.source, label, f"is not a mode of {game.name}, which has {offered}. {cure}"
        )

    def _key(self, label: Cell, mode: int) -> int:
        named = self.labels.named_keys(label.text, mode)
        if len(named) == 1:
            return min(named)
        return self._number(label, self.labels.auditor.noun)

    def _number(self, label: Cell, noun: str) -> int:
        number = number_in(label.text)
        if number is None or _OPEN_ENDED.search(label.text):
            raise refusal(self.source, label, f"is not one {noun}. Give each by its whole number.")
        return number
