"""Printing results, for people and for programs, and saving them."""

import json
import os
import re
import shutil
import textwrap
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, is_dataclass
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from plainodds.core.report import Block, Columns, Grid, Heading, Reported
from plainodds.errors import InputError

if TYPE_CHECKING:
    from rich.table import Table

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FIGURE = re.compile(r"[-+*<>≤≥\d,.%]*")


def as_json_text(result: object) -> str:
    return json.dumps(result, default=_plain, indent=2, ensure_ascii=False, allow_nan=False)


def print_json(result: object) -> None:
    print(as_json_text(result), flush=True)


def printable(text: str) -> str:
    """Users' text, less the characters that would command a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def say(*paragraphs: str) -> None:
    """Print sentences, wrapped between words to the terminal's width."""
    width = min(shutil.get_terminal_size().columns, 100)
    for paragraph in paragraphs:
        text = textwrap.fill(
            printable(paragraph), width, break_long_words=False, break_on_hyphens=False
        )
        print(text, flush=True)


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
        wraps = any(" " in value for value in values)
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


def file_format(option: str, path: Path, formats: Collection[str]) -> str:
    """The format that the name of `path` asks for."""
    wanted = path.suffix.lower().removeprefix(".")
    if wanted not in formats:
        endings = ", ".join(f".{each}" for each in formats)
        raise InputError(f"{option}: the name {str(path)!r} must end in one of {endings}.")
    return wanted


def save(path: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old one whole."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".plainodds-{os.getpid()}.tmp")
    try:
        try:
            draft.write_bytes(content)
            if target.is_file():
                target.open("ab").close()  # A read-only file is refused, not swapped out.
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot write {str(path)!r}: {str(error.strerror).lower()}. "
            "Name a file in a folder that exists and that you may write to."
        ) from None


def _print_rich(table: "Table", narrowest: int) -> None:
    from rich.console import Console

    width = max(shutil.get_terminal_size().columns, narrowest)
    # Titles are users' text, so nothing in them is read as markup.
    Console(width=width, markup=False, emoji=False, highlight=False).print(table)


def _plain(value: object) -> object:
    if isinstance(value, Fraction):
        return str(value)
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")
