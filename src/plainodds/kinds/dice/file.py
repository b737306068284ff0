"""The keys of a dice game's file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, PlainValidator, TypeAdapter, ValidationError

from plainodds.core import spec
from plainodds.errors import FileError
from plainodds.families.one_draw.formula.spec import (
    MAX_PICKS,
    MAX_RESULTS,
    FormulaFile,
    FormulaSpec,
)
from plainodds.reading.keys import Section, Texts, check, shown, whole

MAX_DICE = 20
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
    for language in sorted({language for name in names for language in name}):
        seen: dict[str, int] = {}
        for face, name in enumerate((spec.in_language(each, language) for each in names), 1):
            if (first := seen.setdefault(name.casefold(), face)) != face:
                raise ValueError(
                    f"faces {first} and {face} are both called {shown(name)}, but a formula tells "
                    "them apart. Give each its own name."
                )
    return tuple(names)


class DiceSection(Section):
    count: Annotated[int, whole(1, MAX_DICE)] = Field(description="count = 3")
    faces: Annotated[Faces, PlainValidator(_faces)] = Field(description="faces = 6")


class DiceFile(FormulaFile):
    dice: DiceSection = Field(description="[dice] and, below it, count and faces")


@dataclass(frozen=True, kw_only=True)
class DiceSpec(FormulaSpec):
    face_names: tuple[spec.Texts, ...]
    """Empty where the faces are just numbers."""

    def deciding(self) -> list[object]:
        return ["dice", *self.deciding_modes()]


def read_spec(origin: spec.Origin, tables: Mapping[str, object]) -> DiceSpec:
    file = check(DiceFile, tables, origin.source)
    count, faces = file.dice.count, file.dice.faces
    top, names = (faces, ()) if isinstance(faces, int) else (len(faces), faces)
    if top**count > MAX_RESULTS:
        most = max(fewer for fewer in range(count) if top**fewer <= MAX_RESULTS)
        raise FileError(
            origin.source,
            "dice.count",
            f"{count} dice of {top:,} faces give {top**count:,} results, and the limit is "
            f"{MAX_RESULTS:,}. Use at most {most}, or fewer faces.",
        )
    return DiceSpec(**file.fields(origin, count, top), face_names=names)
