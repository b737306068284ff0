"""Naming the slips that people make in TOML. `bare` is the text without strings and comments."""

import re
from decimal import Decimal
from itertools import pairwise

_ROW = re.compile(r"[^=\[\]]*[,;\t][^=\[\]]*")
_NUMBER_LIST = re.compile(r"\[([\d\s.,]+)\]")
# 2,504.70 and, as South Asia writes it, 1,25,000.
_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?:,\d{2,3}){0,5},\d{3}(?:\.\d{1,30})?(?!\d)")


def syntax_problem(message: str, text: str, bare: str) -> str:
    """Why tomllib refused `text`, and the cure."""
    if "=" not in bare and bare.lstrip().startswith("{"):
        return (
            "this is JSON, not TOML. If it is an exported history, give it first and by itself: "
            "plainodds verify FILE"
        )
    if "=" not in bare and sum(1 for line in bare.split("\n") if _ROW.fullmatch(line)) > 1:
        return (
            "this is a table of rows and columns, not TOML. "
            "To see what a game returns if it pays this table, run: plainodds audit FILE GAME"
        )
    problem = f"this is not valid TOML: {message[:200]}."
    if found := re.search(r"at line (\d+)", message):
        index = int(found[1]) - 1
        line = text.split("\n")[index].strip()
        problem += f" The line is {line[:80]!r}."
        if number := _THOUSANDS.search(bare.split("\n")[index]):
            return f"{problem} {_without_comma(number[0])}."
    if message.startswith("Cannot declare"):
        return f"{problem} Give a table once; one that repeats has two brackets, as in [[rule]]."
    if message.startswith("Cannot overwrite"):
        return f"{problem} Give each key once."
    return f'{problem} Write key = value, with text in quotes ("96%") and a point in decimals.'


def list_problem(bare: str) -> str | None:
    """What is wrong with a list such as [227.70, 2,504.70], which TOML reads as three numbers.

    A list that never falls as TOML reads it, or that has no space after any comma, is as meant.
    """
    for found in _NUMBER_LIST.finditer(bare):
        items = found[1].rstrip().removesuffix(",")
        number = _THOUSANDS.search(items)
        if number and re.search(r",\s", items) and _falls(items):
            line = bare.count("\n", 0, found.start(1) + number.start()) + 1
            return (
                f"on line {line}, the comma in {number[0]} splits it into separate numbers. "
                f"{_without_comma(number[0])}, or put a space after the comma if they are separate."
            )
    return None


def _falls(items: str) -> bool:
    return any(first > second for first, second in pairwise(map(Decimal, items.split(","))))


def _without_comma(number: str) -> str:
    return f"Write {number.replace(',', '')}, with no comma for thousands"
