"""A slot's worksheets. Each prize is typed in once, and the return is formulas over them.

A line is listed with every entry that it qualifies for, and pays the MAX of them. So the return
stays right even when a changed prize makes another reading the best.
"""

from collections.abc import Mapping
from fractions import Fraction
from itertools import zip_longest
from math import sqrt

from plainodds.core.worksheet import (
    ODDS,
    PERCENT,
    PLACES,
    Formula,
    Rows,
    Shown,
    headings,
    long_count,
    return_style,
    without_empty_end,
)
from plainodds.kinds.slot import spin as real
from plainodds.kinds.slot.figures import Figures
from plainodds.kinds.slot.hits import scatter_tickets
from plainodds.kinds.slot.spec import Machine, Strips
from plainodds.kinds.slot.spin import entries
from plainodds.kinds.slot.wording import entry_name, win_name

Sheet = list[list[object]]

_COST, _TIMES = "Prizes!$F$2", "Prizes!$G$2"
_MODE_HEADINGS = (
    *("Mode", "Tickets", "Return", "From lines or ways", "From scatters", "From free spins"),
    *("Cut by the cap*", "Spins won by a paid spin", "Spins won by a free spin"),
    *("Free spins a round", "Hit frequency*", "Below the stake*", "Free spin chance*"),
    "Standard deviation*",
)
_HIT_HEADINGS = (
    *("Mode", "Spin", "Part", "Qualifies for", "Hits", "Tickets", "Odds: 1 in", "Multiplier"),
    *("Return", "Share", "Hits, in full"),
)
_FIXED_NOTE = "* For the prizes in the game file. These do not follow a change on the sheet Prizes."


def counts_table(machine: Machine, strips: Strips) -> Sheet:
    rows: Sheet = [[each, *(strip.count(each) for strip in strips)] for each in machine.symbols]
    return [*rows, ["In all", *map(len, strips)]]


def stops_table(strips: Strips) -> Sheet:
    return [[stop, *symbols] for stop, symbols in enumerate(zip_longest(*strips, fillvalue=""))]


def worksheets(modes: Mapping[int | str, Figures]) -> dict[str, Rows]:
    """`modes` go by what their cells say."""
    machine = next(iter(modes.values())).machine
    reels = [f"Reel {number}" for number in range(1, machine.reels + 1)]
    summary, hits = [headings(*_MODE_HEADINGS)], [headings(*_HIT_HEADINGS)]
    symbols = [headings("Mode", "Spin", "Symbol", *reels)]
    stops = [headings("Mode", "Spin", "Stop", *reels)]
    for line, (mode, figures) in enumerate(modes.items(), 2):
        first = len(hits) + 1
        hits += ([mode, *row] for row in _hit_rows(figures, first, line))
        summary.append([mode, *_mode_row(figures, line, range(first, len(hits) + 1))])
        for spin, strips in figures.distinct_strips.items():
            symbols += ([mode, spin, *row] for row in counts_table(machine, strips))
            stops += ([mode, spin, *row] for row in stops_table(strips))
    return {
        "Modes": [*summary, [], [_FIXED_NOTE]],
        "Prizes": _prize_rows(machine),
        "Hits": without_empty_end(hits),
        "Symbols": symbols,
        "Strips": stops,
    }


def _prize_rows(machine: Machine) -> Sheet:
    """The prizes as the file writes them, and then the free spins. Column B is to be changed."""
    rows: Sheet = []
    for line, win in enumerate(entries(machine), 2):
        multiplier = machine.multiplier(win.each)
        if win.name == machine.scatter:
            paid = [multiplier, Formula(f"=B{line}", multiplier)]
        else:
            paid = [multiplier * machine.cost, Formula(f"=B{line}/{_COST}", multiplier)]
        rows.append([entry_name(machine, win), *paid, None])
    for count, spins in machine.scatter_spins.items():
        rows.append([f"Free spins for {count} {machine.scatter}", None, None, spins])
    rows[0] += [None, machine.cost, machine.free_times]
    return [
        headings("Prize", "Pays", "Multiplier", "Free spins", "", "Cost", "Free spins pay, times"),
        *rows,
    ]


def _mode_row(figures: Figures, line: int, hit_lines: range) -> list[object]:
    def column(letter: str) -> str:
        return f"Hits!${letter}${hit_lines[0]}:${letter}${hit_lines[-1]}"

    def part(spin: str, name: str | None, value: Fraction) -> Formula | int:
        if not hit_lines:
            return 0
        of_part = f',{column("C")},"{name}"' if name else ""
        return Formula(f'=SUMIFS({column("I")},{column("B")},"{spin}"{of_part})', value, PERCENT)

    parts, paid, word = figures.parts, figures.distribution, figures.machine.line_word
    return [
        paid.tickets,
        Formula(f"=SUM(D{line}:G{line})", paid.rtp, return_style(paid.rtp)),
        part("paid", word, parts[word]),
        part("paid", "scatters", parts["scatters"]),
        part("free", None, parts["free spins"]),
        _percent(parts.get("cap", Fraction(0))),
        _spins_won(figures, "paid"),
        _spins_won(figures, "free"),
        Formula(f"=H{line}/(1-I{line})", figures.mean_free_spins, PLACES),
        *map(_percent, [paid.hit_frequency, *figures.chances.values()]),
        Shown(sqrt(paid.variance), "", PLACES),
    ]


def _percent(value: Fraction) -> Shown:
    return Shown(value, "", PERCENT)


def _spins_won(figures: Figures, spin: str) -> Formula | int:
    """Each award times its tickets, over all tickets."""
    if not figures.free:
        return 0
    machine, strips = figures.machine, figures.strips[spin]
    lines = {count: at for at, count in enumerate(machine.scatter_spins, 2 + _count(machine))}
    terms = [
        f"{tickets}*Prizes!$D${lines[key]}"
        for count, tickets in scatter_tickets(machine, strips).items()
        if (key := real.entry_for(machine.scatter_spins, count))
    ]
    odds = figures.free if spin == "free" else figures.paid
    return Formula(f"=({'+'.join(terms) or 0})/{real.tickets(strips)}", odds.mean_spins, PLACES)


def _count(machine: Machine) -> int:
    return len(list(entries(machine)))


def _hit_rows(figures: Figures, first_line: int, mode_line: int) -> Sheet:
    machine, rows = figures.machine, list[list[object]]()
    lines = {(win.name, win.length): line for line, win in enumerate(entries(machine), 2)}
    for spin, combinations in figures.combinations.items():
        is_free, tickets = spin == "free", real.tickets(figures.strips[spin])
        times, spins = (f"*{_TIMES}", f"*Modes!$J${mode_line}") if is_free else ("", "")
        for each in combinations:
            at = first_line + len(rows)
            readings = (f"Prizes!$C${lines[w.name, w.length]}*{w.times}" for w in each.readings)
            paid = machine.multiplier(each.best.units) * (machine.free_times if is_free else 1)
            rtp = paid * each.hits / tickets * (figures.mean_free_spins if is_free else 1)
            share = rtp / (figures.distribution.rtp or 1)
            names = "; ".join(win_name(machine, win) for win in each.readings)
            rows.append(
                [
                    *(spin, figures.part_of(each.best), names, each.hits, tickets),
                    Formula(f"=F{at}/E{at}", Fraction(tickets, each.hits), ODDS),
                    Formula(f"=MAX({','.join(readings)}){times}", paid),
                    Formula(f"=H{at}*E{at}/F{at}{spins}", rtp, PERCENT),
                    Formula(f"=IFERROR(I{at}/Modes!$C${mode_line},0)", share, PERCENT),
                    long_count(each.hits),
                ]
            )
    return rows
