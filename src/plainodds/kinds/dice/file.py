"""The keys of a dice game's file, and what they say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field, PlainValidator, TypeAdapter, ValidationError

from plainodds.core import spec
from plainodds.errors import FileError
from plainodds.families.one_draw.formula.spec import (
    MAX_PICKS,
    MAX_RESULTS,
    FormulaFile,
    FormulaSpec,
)
from plainodds.families.one_draw.together.file import TogetherFile
from plainodds.reading.keys import Section, Texts, check, shown, whole

MAX_DICE = 20
MAX_VALUE = 10**6
MAX_NAME = 24
"""In characters: a name has to fit on a die."""

Faces = int | tuple[spec.Texts, ...]


def _faces(value: object) -> Faces:
    if isinstance(value, list):
        return _names(value)
    try:
        return TypeAdapter(Annotated[int, whole(2, MAX_RESULTS)]).validate_python(value)
    except ValueError:
        raise ValueError(
            f"must be a whole number from 2 to {MAX_RESULTS:,}, or a list of names such as "
            f'["heads", "tails"], not {shown(value)}.'
        ) from None


def _names(values: list[object]) -> tuple[spec.Texts, ...]:
    if not 2 <= len(values) <= MAX_PICKS:
        raise ValueError(f"a list names 2 to {MAX_PICKS} faces, not {len(values)}. Name each one.")
    names: list[spec.Texts] = []
    read = TypeAdapter(Texts).validate_python
    for face, value in enumerate(values, 1):
        try:
            names.append(read(value))
        except ValidationError as error:
            problem = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise ValueError(f"the name of face {face} {problem}") from None
        if any(len(name) > MAX_NAME for name in names[-1].values()):
            raise ValueError(f"the name of face {face} is over {MAX_NAME} characters. Shorten it.")
    return tuple(names)


def _check_names(names: tuple[spec.Texts, ...], numbers: Sequence[int], source: str) -> None:
    """Faces may share a name only if they count as the same number."""
    for language in sorted({language for name in names for language in name}):
        seen: dict[str, int] = {}
        for face, name in enumerate((spec.in_language(each, language) for each in names), 1):
            first = seen.setdefault(name.casefold(), face)
            if numbers[first - 1] != numbers[face - 1]:
                raise FileError(
                    source,
                    "dice.faces",
                    f"faces {first} and {face} are both called {shown(name)}, but a formula tells "
                    "them apart. Give each its own name, or the same number in dice.values.",
                )


def _two_or_more(values: list[int]) -> list[int]:
    if not 2 <= len(values) <= MAX_PICKS:
        raise ValueError(f"a list numbers 2 to {MAX_PICKS} faces, not {len(values)}.")
    return values


Numbers = Annotated[
    list[Annotated[int, whole(-MAX_VALUE, MAX_VALUE)]], AfterValidator(_two_or_more)
]


class DiceSection(Section):
    count: Annotated[int, whole(1, MAX_DICE)] = Field(description="count = 3")
    faces: Annotated[Faces, PlainValidator(_faces)] | None = None
    values: Numbers | None = None


class DiceFile(FormulaFile, TogetherFile):
    dice: DiceSection = Field(description="[dice] and, below it, count and faces")


@dataclass(frozen=True, kw_only=True)
class DiceSpec(FormulaSpec):
    face_names: tuple[spec.Texts, ...]
    """Empty where the faces are just numbers."""

    def deciding(self) -> list[object]:
        return ["dice", *self.deciding_modes()]


def read_spec(origin: spec.Origin, tables: Mapping[str, object]) -> DiceSpec:
    file = check(DiceFile, tables, origin.source)
    count, numbers = file.dice.count, tuple(file.dice.values or ())
    if not (faces := file.dice.faces or len(numbers)):
        problem = "this is missing. Add it, as in: faces = 6"
        raise FileError(origin.source, "dice.faces", problem)
    top, names = (faces, ()) if isinstance(faces, int) else (len(faces), faces)
    if numbers and len(numbers) != top:
        problem = f"a die has {top:,} faces, and this list has {len(numbers)} numbers."
        raise FileError(origin.source, "dice.values", f"{problem} Give one for each face.")
    if numbers == tuple(range(1, len(numbers) + 1)):
        numbers = ()
    _check_names(names, numbers or range(top), origin.source)
    if top**count > MAX_RESULTS:
        most = max(fewer for fewer in range(count) if top**fewer <= MAX_RESULTS)
        raise FileError(
            origin.source,
            "dice.count",
            f"{count} dice of {top:,} faces give {top**count:,} results, and the limit is "
            f"{MAX_RESULTS:,}. Use at most {most}, or fewer faces.",
        )
    return DiceSpec(**file.fields(origin, count, top, numbers), face_names=names)
