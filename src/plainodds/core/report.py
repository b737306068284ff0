"""A result laid out for people, once. A terminal, a notebook and a document each render it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from fractions import Fraction
from html import escape
from typing import Any, NamedTuple


class Heading(NamedTuple):
    text: str


class Columns(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


class Grid(NamedTuple):
    """A board. A cell's text may have several lines."""

    rows: Sequence[Sequence[str]]


Block = str | Heading | Columns | Grid
"""Text is a paragraph, and empty text is a pause."""


class Reported:
    """A dataclass that can be shown."""

    def report(self) -> Iterator[Block]:
        raise NotImplementedError

    def as_json(self) -> dict[str, Any]:
        return asdict(self)  # type: ignore[call-overload,no-any-return]

    def _repr_html_(self) -> str:
        return as_html(self.report())


def as_json_text(fields: object) -> str:
    """Exact numbers are written as strings."""
    return json.dumps(fields, default=_exact_text, indent=2, ensure_ascii=False, allow_nan=False)


def _exact_text(value: object) -> str:
    if isinstance(value, Fraction):
        return str(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")


def as_html(blocks: Iterable[Block]) -> str:
    return "\n".join(_html(block) for block in blocks if block)


def _html(block: Block) -> str:
    match block:
        case Heading(text):
            return f"<h2>{escape(text)}</h2>"
        case Columns(headings, rows):
            return f"<table><thead>{_rows('th', [headings])}</thead>{_rows('td', rows)}</table>"
        case Grid(rows):
            return f"<table>{_rows('td', rows)}</table>"
    return f"<p>{escape(block)}</p>"


def _rows(tag: str, rows: Iterable[Sequence[object]]) -> str:
    def cell(value: object) -> str:
        return f"<{tag}>{'<br>'.join(escape(str(value)).splitlines())}</{tag}>"

    return "\n".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)
