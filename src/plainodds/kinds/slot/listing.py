"""A slot's part of a PAR sheet: its strips, its symbols, its prizes and its return in parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import Any

from plainodds.core.listing import Figure, Listing, Topic, with_exact_columns
from plainodds.core.report import Block, Columns, Heading
from plainodds.core.worksheet import Rows
from plainodds.display import chance, decimal, fixed
from plainodds.kinds.slot.figures import Figures, PrizeRow
from plainodds.kinds.slot.payer import terms_to_pay
from plainodds.kinds.slot.spin import entries
from plainodds.kinds.slot.wording import entry_name
from plainodds.kinds.slot.workbook import counts_table, stops_table, worksheets


@dataclass(frozen=True)
class ReturnPart:
    mode: int
    part: str
    rtp: Fraction


@dataclass(frozen=True)
class StripRow:
    mode: int
    spin: str
    reel: int
    symbols: tuple[str, ...]


@dataclass(frozen=True)
class SymbolRow:
    mode: int
    spin: str
    symbol: str
    counts: tuple[int, ...]
    """By reel."""


@dataclass(frozen=True)
class SlotListing(Listing):
    modes: Sequence[Figures]
    hit_in_words = (
        "A hit is a paid spin that wins coins or free spins. The other figures are of a whole "
        "round, with its free spins, and a profit is a return above the stake."
    )

    @property
    def rows(self) -> tuple[PrizeRow, ...]:
        return tuple(row for figures in self.modes for row in figures.rows)

    def sections(self) -> dict[str, tuple[Any, ...]]:
        parts, reels, symbols = list[ReturnPart](), list[StripRow](), list[SymbolRow]()
        for figures in self.modes:
            mode = figures.mode
            parts += (ReturnPart(mode, part, rtp) for part, rtp in figures.parts.items())
            for spin, strips in figures.distinct_strips.items():
                reels += (StripRow(mode, spin, at, strip) for at, strip in enumerate(strips, 1))
                for symbol in figures.machine.symbols:
                    counts = tuple(strip.count(symbol) for strip in strips)
                    symbols.append(SymbolRow(mode, spin, symbol, counts))
        found = {"prizes": self.rows, "parts": parts, "strips": reels, "symbols": symbols}
        return {name: tuple(rows) for name, rows in found.items()}

    def report(self) -> Iterator[Block]:
        yield (
            "Hits are counted over every stop of the reels, each line or way by itself. Return is "
            "what a prize adds to the round's return, and Share its part of that."
        )
        for figures in self.modes:
            yield from self._prize_blocks(figures)
        yield Heading("The return in parts")
        parts = [part.capitalize() for part in self.modes[0].parts]
        yield Columns(["Mode", *parts, "In all"], list(map(self._parts_row, self.modes)))
        yield Heading("What the paid spin wins")
        yield "A hit is coins or free spins. Below stake is less than the stake, and no spins."
        yield ""
        headings = ["Mode", "Hit", "Below stake", "Free spins", "Free spins a round"]
        yield Columns(headings, list(map(self._chances_row, self.modes)))
        for figures in self.modes:
            for spin, strips in figures.distinct_strips.items():
                reels = [f"Reel {number}" for number in range(1, len(strips) + 1)]
                yield Heading(f"Symbols of {self._whose(figures, spin)}")
                yield Columns(["Symbol", *reels], counts_table(figures.machine, strips))
                yield Heading(f"Strips of {self._whose(figures, spin)}")
                yield Columns(["Stop", *reels], stops_table(strips))

    def records(self) -> list[dict[str, object]]:
        return [with_exact_columns(self.record_of(row)) for row in self.rows]

    def worksheets(self) -> dict[str, Rows]:
        return worksheets({self.mode_cell(figures.mode): figures for figures in self.modes})

    def figures(self) -> dict[Topic, Figure]:
        (figures,) = self.modes
        machine = figures.machine
        found: dict[str, Figure] = {
            "hit_frequency": figures.distribution.hit_frequency,
            **figures.chances,
            "standard_deviation": sqrt(figures.distribution.variance),
        }
        found |= {f"{part.replace(' ', '_')}_rtp": rtp for part, rtp in figures.parts.items()}
        for win in entries(machine):
            found[f"prize for {entry_name(machine, win)}"] = machine.multiplier(win.each)
        for spin, strips in figures.distinct_strips.items():
            for number, strip in enumerate(strips, 1):
                reel = f"{'free ' if spin == 'free' else ''}reel {number}"
                for symbol in machine.symbols:
                    found[f"count of {symbol} on {reel}"] = Fraction(strip.count(symbol))
                found[reel] = " ".join(strip)
        return {Topic(name): figure for name, figure in found.items()}

    def for_payer(self) -> list[dict[str, object]]:
        return [
            {"mode": each.mode, "name": self._mode_names[each.mode], **terms_to_pay(each)}
            for each in self.modes
        ]

    def _whose(self, figures: Figures, spin: str) -> str:
        return f"mode {self.mode_label(figures.mode)}{', in free spins' if spin == 'free' else ''}"

    def _prize_blocks(self, figures: Figures) -> Iterator[Block]:
        for spin in figures.distinct_strips:
            yield Heading(f"Prizes of {self._whose(figures, spin)}")
            rows = [
                [
                    row.name,
                    decimal(row.multiplier),
                    f"{row.hits:,}",
                    _one_in(row.frequency),
                    _percent(row.rtp),
                    _percent(row.share),
                ]
                for row in figures.rows
                if row.spin == spin
            ]
            if figures.free and spin == "paid":
                rtp, odds = figures.parts["free spins"], figures.paid.free_spin_chance
                hits, share = (
                    odds * figures.paid.sums.tickets,
                    rtp / (figures.distribution.rtp or 1),
                )
                shown = [f"{int(hits):,}", _one_in(odds), _percent(rtp), _percent(share)]
                rows.append(["free spins", "-", *shown])
            yield Columns(["Prize", "Multiplier", "Hits", "1 in", "Return", "Share"], rows)

    def _parts_row(self, figures: Figures) -> list[object]:
        return [
            self.mode_label(figures.mode),
            *map(_percent, [*figures.parts.values(), figures.distribution.rtp]),
        ]

    def _chances_row(self, figures: Figures) -> list[object]:
        chances = [figures.paid.hit_frequency, *figures.chances.values()]
        return [
            self.mode_label(figures.mode),
            *map(_percent, chances),
            fixed(figures.mean_free_spins, 4),
        ]


def _one_in(frequency: Fraction) -> str:
    return f"{float(1 / frequency):,.2f}"


def _percent(value: Fraction) -> str:
    return chance(value, 4, padded=True)
