"""Printing results, for people and for programs, and saving them."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from plainodds.core.report import Block, Columns, Grid, Heading, Reported, as_json_text
from plainodds.display import printable

if TYPE_CHECKING:
    from rich.table import Table

_FIGURE = re.compile(r"[-+*<>≈≤≥\d,.%]*")
_LONGEST_UNBROKEN = 14


def print_json(result: object) -> None:
    print(as_json_text(result), flush=True)


def say(*paragraphs: str) -> None:
    """Print sentences, wrapped between words to the terminal's width."""
    width = min(shutil.get_terminal_size().columns, 100)
    for paragraph in paragraphs:
        text = textwrap.fill(
            printable(paragraph), width, break_long_words=False, break_on_hyphens=False
        )
        print(text, flush=True)


def say_aside(sentence: str) -> None:
    """Apart from the result, which may be JSON."""
    print(sentence, file=sys.stderr, flush=True)


def show(result: Reported, as_json: bool) -> None:
    if as_json:
        print_json(result.as_json())
    else:
        print_report(result.report())


def print_report(blocks: Iterable[Block]) -> None:
    for block in blocks:
        match block:
            case Heading(text):
                say("", text)
            case Columns(headings, rows):
                _print_columns(headings, rows)
            case Grid(rows):
                _print_grid(rows)
            case _:
                say(block)


def _print_columns(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns of figures line up on the right. None is cut short or broken over two lines."""
    from rich import box
    from rich.cells import cell_len
    from rich.table import Table

    texts = [[printable(str(value)) for value in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    narrowest = 0
    for heading, *values in zip(headings, *texts, strict=True):
        figures = all(map(_FIGURE.fullmatch, values))
        wraps = any(" " in value and cell_len(value) > _LONGEST_UNBROKEN for value in values)
        pieces = " ".join(values).split() if wraps else values
        narrowest += max(map(cell_len, [heading, *pieces])) + 2
        table.add_column(
            heading, justify="right" if figures else "left", overflow="fold", no_wrap=not wraps
        )
    for row in texts:
        table.add_row(*row)
    _print_rich(table, narrowest)


def _print_grid(rows: Sequence[Sequence[str]]) -> None:
    """A board, with a line round each cell."""
    from rich import box
    from rich.table import Table

    narrow = len(rows[0]) <= 6
    table = Table(box=box.SQUARE, show_header=False, show_lines=True, padding=(0, int(narrow)))
    for _ in rows[0]:
        table.add_column(justify="center", width=8, overflow="fold")
    for row in rows:
        table.add_row(*row)
    _print_rich(table, len(rows[0]) * (9 + 2 * narrow) + 1)


def _print_rich(table: "Table", narrowest: int) -> None:
    from rich.console import Console

    width = max(shutil.get_terminal_size().columns, narrowest)
    # Titles are users' text, so nothing in them is read as markup.
    Console(width=width, markup=False, emoji=False, highlight=False).print(table)
