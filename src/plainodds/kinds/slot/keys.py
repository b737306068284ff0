"""The keys of a slot's file, each checked by itself, and their limits."""

from fractions import Fraction
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from plainodds.core.file import GameFile, Modes, ModeSection, Prize, exact_number
from plainodds.kinds.slot.spec import Strip
from plainodds.reading.keys import Section, Texts, shown, whole

FEWEST_REELS, MOST_REELS = 3, 6
MOST_ROWS = 4
MOST_STOPS = 1000
"""On one strip. The stops of six reels then still fit a 64-bit number."""
MOST_LINES = 50
MOST_PRIZES = 100
"""Keys under [slot.pays]."""
MOST_WILDS = 3
MOST_SPINS = 100
"""That one spin wins."""
MOST_TIMES = 100
MOST_COST = 10_000
LONGEST_SYMBOL = 24


def _symbol(value: object) -> str:
    if not isinstance(value, str) or len(value.split()) != 1 or set(value) & set("|*"):
        raise ValueError(f"a symbol is one word in quotes, without | or *, not {shown(value)}.")
    if len(value) > LONGEST_SYMBOL or not value.isprintable():
        raise ValueError(f"a symbol has up to {LONGEST_SYMBOL} visible characters: {shown(value)}.")
    return value


def _strip(value: object) -> Strip:
    if not isinstance(value, str) or not value.split():
        raise ValueError(f'a strip is its symbols in quotes, as in "A K Q A", not {shown(value)}.')
    symbols = value.split()
    if set(value) & set(",;"):
        raise ValueError('separate the symbols with spaces alone, as in "A K Q A".')
    if len(symbols) > MOST_STOPS:
        raise ValueError(f"this strip has {len(symbols):,} stops, and the limit is {MOST_STOPS:,}.")
    return tuple(map(_symbol, symbols))


def _enough_reels(strips: list[Strip]) -> list[Strip]:
    if not FEWEST_REELS <= len(strips) <= MOST_REELS:
        raise ValueError(f"a slot has {FEWEST_REELS} to {MOST_REELS} reels, not {len(strips)}.")
    return strips


def _lines(value: object) -> list[str]:
    """There are none in a game of ways."""
    if value == "ways":
        return []
    if not isinstance(value, list) or not value:
        given = "an empty list" if value == [] else shown(value)
        raise ValueError(f'must be "ways", or a list such as ["222", "123"], not {given}.')
    if len(value) > MOST_LINES:
        raise ValueError(f"there are {len(value):,} lines, and the limit is {MOST_LINES}.")
    return [line if isinstance(line, str) else shown(line) for line in value]


def _by_count(value: object) -> dict[str, object]:
    """The keys stay text, so that an error calls an entry by its count and not by its place."""
    if not isinstance(value, dict) or not value:
        given = "an empty one" if value == {} else shown(value)
        raise ValueError(f"must be a table by count, such as {{ 3 = 10 }}, not {given}.")
    entries: dict[str, object] = {}
    for key, entry in value.items():
        if not (key.isdecimal() and len(key) < 9 and int(key)):
            raise ValueError(f"{shown(key)} is not a count. Count from 1, as in {{ 3 = 10 }}.")
        if str(int(key)) in entries:
            raise ValueError(f"the count {int(key)} is given twice. Give each once.")
        entries[str(int(key))] = entry
    return entries


def _run_or_pattern(value: object) -> dict[str, Fraction] | Fraction:
    if isinstance(value, dict | list):
        return {count: exact_number(prize, "0") for count, prize in _by_count(value).items()}
    return exact_number(value, "0")


def _at_most(most: int, what: str) -> AfterValidator:
    def check(table: dict[str, Any]) -> dict[str, Any]:
        if len(table) > most:
            raise ValueError(f"there are {len(table):,} {what}, and the limit is {most}.")
        return table

    return AfterValidator(check)


Reels = Annotated[list[Annotated[Strip, PlainValidator(_strip)]], AfterValidator(_enough_reels)]
Times = Annotated[int, whole(1, MOST_TIMES)]
Spins = Annotated[int, whole(0, MOST_SPINS)]
Paid = Annotated[dict[str, Fraction] | Fraction, PlainValidator(_run_or_pattern)]


class ScatterSection(Section):
    symbol: Annotated[str, PlainValidator(_symbol)] = Field(description='symbol = "S"')
    pays: Annotated[dict[str, Prize], BeforeValidator(_by_count)] = Field(default={})
    spins: Annotated[dict[str, Spins], BeforeValidator(_by_count)] = Field(default={})


class FreeSection(Section):
    times: Times = 1
    reels: Reels | None = None


class SlotSection(Section):
    rows: Annotated[int, whole(1, MOST_ROWS)] = 3
    reels: Reels | None = None
    lines: Annotated[list[str], PlainValidator(_lines)] | None = None
    cost: Annotated[int, whole(1, MOST_COST)] | None = None
    wilds: Annotated[dict[str, Times], _at_most(MOST_WILDS, "wilds")] = Field(default={})
    scatter: ScatterSection | None = None
    free: FreeSection = FreeSection()
    pays: Annotated[dict[str, Paid], _at_most(MOST_PRIZES, "prizes")] = Field(default={})
    names: dict[str, Texts] = Field(default={})
    pictures: dict[str, str] = Field(default={})


class SlotMode(ModeSection):
    reels: Reels | None = None


class SlotFile(GameFile):
    slot: SlotSection = Field(description='[slot] and, below it, reels = ["A B", "A B", "A B"]')
    mode: Modes[SlotMode] = Field(default=[SlotMode()])
