"""Writing game files: from Python's values, and as an edit that keeps the author's comments."""

import reprlib
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Any

import tomlkit
from tomlkit.items import Float, Table, Trivia

from plainodds.core.design import Edits, Key
from plainodds.core.spec import Origin, Spec
from plainodds.display import exactly
from plainodds.errors import InputError
from plainodds.reading.text import parse_toml, straightened

WIDEST_LIST = 88
"""In characters. A longer list gets several lines."""


def as_toml(tables: Mapping[str, object]) -> str:
    return tomlkit.dumps(_written(tables))


def repriced(
    spec: Spec, payout: Mapping[str, object], pays: Mapping[int, object]
) -> tuple[Origin, dict[str, Any]]:
    """The game's file with new keys under [payout], and new prizes in some of its modes."""
    edits: dict[Key, object] = {
        ("payout", key): value
        for key, value in payout.items()
        # A value that does not change stays as its author wrote it.
        if value is None or value != getattr(spec.payout, key, None)
    }
    for mode, prizes in pays.items():
        edits["mode", mode, "pays"] = prizes
        if prizes is not None:
            edits["mode", mode, "power"] = None
    return edited(spec, edits)


def edited(spec: Spec, edits: Edits) -> tuple[Origin, dict[str, Any]]:
    """The game's file with those edits, ready for `Game.read`."""
    file: Any = tomlkit.parse(straightened(spec.file_text))
    for (*parents, key), value in edits.items():
        if value is not None and parents[:1] == ["mode"] and "mode" not in file:
            raise InputError(
                f"{spec.name} has no [[mode]] tables that could hold new prizes. For another "
                "return, set payout.rtp in its file."
            )
        section = file
        for parent in parents:
            if isinstance(parent, int):
                # A game with one mode may write [mode] for [[mode]].
                section = section[parent - 1] if isinstance(section, list) else section
            elif value is None:
                section = section.get(parent, {})
            else:
                section.setdefault(parent, {})
                section = section[parent]
        if value is None:
            section.pop(key, None)
        else:
            _set(section, str(key), value)
    text = file.as_string()
    return Origin(spec.name, spec.source, text), parse_toml(text, spec.source)


def _set(section: Any, key: str, value: object) -> None:
    """A new key goes after the last one, and not after the comments that head the next table."""
    if key in section or not section or not isinstance(section, Table):
        section[key] = _inline(value)
        return
    body = section.value.body
    trailing: list[Any] = []
    while body[-1][0] is None:
        trailing.append(body.pop()[1])
    section[key] = _inline(value)
    for item in reversed(trailing):
        section.add(item)


def _inline(value: object) -> Any:
    written = _written(value)
    if isinstance(written, dict):
        table = tomlkit.inline_table()
        table.update(written)
        # With a space inside each brace, as a person writes it.
        return tomlkit.value(f"{{ {table.as_string()[1:-1]} }}")
    if isinstance(written, list) and len(text := tomlkit.item(written).as_string()) > WIDEST_LIST:
        lines = tomlkit.array()
        each_line = len(written) * WIDEST_LIST // len(text) or 1
        for start in range(0, len(written), each_line):
            lines.add_line(*written[start : start + each_line], indent="  ")
        lines.add_line(indent="")
        return lines
    return written


def _written(value: object) -> Any:
    """A float is taken as it is printed, so 0.96 is exactly 24/25."""
    match value:
        case str() | bool():
            return value
        case Integral():
            return int(value)
        case Fraction() if value.denominator == 1:
            return int(value)
        case Fraction():
            text = exactly(value)
            return text if "/" in text else Float(float(value), Trivia(), text)
        case Decimal():
            return str(value)
        case Real():
            return float(value)
        case Mapping():
            return {str(key): _written(each) for key, each in value.items() if each is not None}
        case Iterable():
            return [_written(each) for each in value]
    raise InputError(f"A game holds text, numbers, lists and tables, not {reprlib.repr(value)}.")
