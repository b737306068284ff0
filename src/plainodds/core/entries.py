"""An entry of an exported history, and the checks with which a kind replays it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from plainodds.errors import PlainoddsError
from plainodds.reading.keys import check, shown

T = TypeVar("T")
_EXACT = re.compile(r"-?\d{1,400}(\.\d{1,40}|/[1-9]\d{0,400})?", re.ASCII)


def _exact(value: object) -> Fraction:
    number = _read_exact(str(value)) if type(value) in (int, str) else None
    if number is None:
        raise ValueError(f'must be an exact number such as "21.12" or "24/25", not {shown(value)}.')
    return number


@lru_cache(maxsize=256)  # Each round begins with the coins that the last one left.
def _read_exact(text: str) -> Fraction | None:
    if not _EXACT.fullmatch(text):
        return None
    top, _, bottom = text.partition("/")
    whole, _, part = top.partition(".")
    # Several times quicker than Fraction's own reading of text, and a history has many numbers.
    return Fraction(int(whole + part), int(bottom or 10 ** len(part)))


Exact = Annotated[Fraction, PlainValidator(_exact)]
Numbers = Annotated[list[int], Field(max_length=256)]
Text = Annotated[str, Field(max_length=256, pattern="^.*$")]


class Part(BaseModel):
    # Unknown fields are passed over, so that a later page may add some.
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)


P = TypeVar("P", bound=Part)


class Holdings(Part):
    balance: Exact
    carry: Exact


class Entry(Part):
    """A round or a refill."""

    model_config = ConfigDict(extra="allow")

    number: int
    outcome: Text
    before: Holdings
    after: Holdings
    rules: Text | None = None
    mode: int | None = None
    stake: int | None = None
    multiplier: Exact | None = None
    paid: Exact | None = Field(None, alias="return")
    moves: Numbers | None = None
    receipt: Text | None = None
    salt: Text | None = None
    board: Numbers | None = None

    def kind_fields(self, fields: type[P]) -> P:
        """The fields that only this round's kind knows."""
        return check(fields, self.model_extra, "")


class MismatchError(Exception):
    """A field that the rules do not bear out."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field, self.problem = field, problem


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Lays whatever the rules refuse at the door of one field."""
    try:
        yield
    except PlainoddsError as error:
        raise MismatchError(field, str(error)) from None


def given(field: str, value: T | None) -> T:
    if value is None:
        raise MismatchError(field, "This is missing.")
    return value


def expect(field: str, found: object, right: object) -> None:
    if found != right:
        found, right = ("nothing" if value is None else value for value in (found, right))
        raise MismatchError(field, f"The export has {found}, but the rules give {right}.")
