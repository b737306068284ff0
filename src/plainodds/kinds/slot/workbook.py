"""A slot's worksheets. Each prize is typed in once, and the return is formulas over them.

A line is listed with every entry that it qualifies for, and pays the MAX of them. So the return
stays right even when a changed prize makes another reading the best. Figures of a whole spin, such
as its hit frequency, need the full count. Once a prize is changed they give way to a word, so that
none is read as the changed game's.
"""

from collections.abc import Mapping
from fractions import Fraction
from itertools import zip_longest
from math import sqrt

from plainodds.core.worksheet import (
    DIGITS,
    ODDS,
    PERCENT,
    PLACES,
    Formula,
    Rows,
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

_COST, _TIMES, _EDITED = "Prizes!$G$2", "Prizes!$H$2", "Prizes!$I$2"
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
_PRIZE_HEADINGS = (
    *("Prize", "Pays", "Multiplier", "Free spins", "Changed from", ""),
    *("Cost", "Free spins pay, times", "Changes"),
)
_UNKNOWN = "unknown"
_FIXED_NOTE = (
    f'* After any change on the sheet Prizes, these read "{_UNKNOWN}". To count them again, make '
    "the change in the game file and make a new sheet."
)
_CAP_NOTE = "The return depends on what the cap cuts, so it is then unknown too."
_UNEDITED_NOTE = "The prizes are those of the game file."
_EDITED_NOTE = "The prizes have been changed. The sheet Summary is still that of the game file."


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
    notes = [_FIXED_NOTE, _CAP_NOTE] if machine.cap else [_FIXED_NOTE]
    state = Formula(f'=IF({_EDITED}=0,"{_UNEDITED_NOTE}","{_EDITED_NOTE}")', _UNEDITED_NOTE)
    return {
        "Modes": [*summary, [], [state], *([note] for note in notes)],
        "Prizes": _prize_rows(machine),
        "Hits": without_empty_end(hits),
        "Symbols": symbols,
        "Strips": stops,
    }


def _prize_rows(machine: Machine) -> Sheet:
    """The prizes as the file writes them, and then the free spins. B, D, G and H may be changed."""
    rows: Sheet = []
    for line, win in enumerate(entries(machine), 2):
        multiplier = machine.multiplier(win.each)
        if win.name == machine.scatter:
            pays, formula = multiplier, f"=B{line}"
        else:
            pays, formula = multiplier * machine.cost, f"=B{line}/{_COST}"
        name, earlier = entry_name(machine, win), _changed_from(f"B{line}", pays)
        rows.append([name, pays, Formula(formula, multiplier), None, earlier])
    for count, line in _award_lines(machine).items():
        name, spins = f"Free spins for {count} {machine.scatter}", machine.scatter_spins[count]
        rows.append([name, None, None, spins, _changed_from(f"D{line}", spins)])
    changes = f"=COUNT(E2:E{len(rows) + 1})+(G2<>{machine.cost})+(H2<>{machine.free_times})"
    rows[0] += [None, machine.cost, machine.free_times, Formula(changes, 0)]
    return [headings(*_PRIZE_HEADINGS), *rows]


def _award_lines(machine: Machine) -> dict[int, int]:
    """By the count of scatters, the line of Prizes that has its free spins."""
    first = 2 + len(list(entries(machine)))
    return {count: line for line, count in enumerate(machine.scatter_spins, first)}


def _changed_from(cell: str, in_the_file: Fraction | int) -> Formula:
    number = _number(in_the_file)
    return Formula(f'=IF({cell}={number},"-",{number})', "-")


def _until_edited(value: Fraction | float, style: str = PERCENT) -> Formula:
    return Formula(f'=IF({_EDITED}=0,{_number(value)},"{_UNKNOWN}")', value, style)


def _number(value: Fraction | float) -> str:
    return f"{float(value):.{DIGITS}G}"


def _mode_row(figures: Figures, line: int, hit_lines: range) -> list[object]:
    def column(letter: str) -> str:
        return f"Hits!${letter}${hit_lines[0]}:${letter}${hit_lines[-1]}"

    def part(spin: str, name: str | None, value: Fraction) -> Formula | int:
        if not hit_lines:
            return 0
        of_part = f',{column("C")},"{name}"' if name else ""
        return Formula(f'=SUMIFS({column("I")},{column("B")},"{spin}"{of_part})', value, PERCENT)

    parts, paid, word = figures.parts, figures.distribution, figures.machine.line_word
    rtp = f'=IF(COUNT(D{line}:G{line})=4,SUM(D{line}:G{line}),"{_UNKNOWN}")'
    # If a free spin wins one or more on average, a round need never end.
    free_spins = f"=IF(I{line}<1,H{line}/(1-I{line}),NA())"
    # Where the game file awards no free spin, Hits has no rows for one.
    uncounted = Formula(f'=IF(H{line}=0,0,"{_UNKNOWN}")', Fraction(0), PERCENT)
    return [
        paid.tickets,
        Formula(rtp, paid.rtp, return_style(paid.rtp)),
        part("paid", word, parts[word]),
        part("paid", "scatters", parts["scatters"]),
        part("free", None, parts["free spins"]) if figures.free else uncounted,
        _until_edited(parts["cap"]) if "cap" in parts else 0,
        _spins_won(figures, "paid"),
        _spins_won(figures, "free"),
        Formula(free_spins, figures.mean_free_spins, PLACES),
        *map(_until_edited, [paid.hit_frequency, *figures.chances.values()]),
        _until_edited(sqrt(paid.variance), PLACES),
    ]


def _spins_won(figures: Figures, spin: str) -> Formula | int:
    """Each award times its tickets, over all tickets."""
    if spin not in figures.strips:
        return 0
    machine, strips = figures.machine, figures.strips[spin]
    lines = _award_lines(machine)
    terms = [
        f"{tickets}*Prizes!$D${lines[key]}"
        for count, tickets in scatter_tickets(machine, strips).items()
        if (key := real.entry_for(machine.scatter_spins, count))
    ]
    odds = figures.free if figures.free and spin == "free" else figures.paid
    return Formula(f"=({'+'.join(terms) or 0})/{real.tickets(strips)}", odds.mean_spins, PLACES)


def _hit_rows(figures: Figures, first_line: int, mode_line: int) -> Sheet:
    machine, rows = figures.machine, list[list[object]]()
    whole = f"Modes!$C${mode_line}"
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
                    Formula(
                        f'=IF({whole}=0,0,IFERROR(I{at}/{whole},"{_UNKNOWN}"))', share, PERCENT
                    ),
                    long_count(each.hits),
                ]
            )
    return rows
