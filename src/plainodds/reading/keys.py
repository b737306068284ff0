"""Checking a file's tables against a model, with one plain message for the first fault."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from difflib import get_close_matches
from inspect import cleandoc
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from plainodds.errors import FileError
from plainodds.reading.languages import language_code

_EXPECTED = {
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "dict_type": "a table",
    "list_type": "a list in [brackets]",
    "model_type": "a table",
    "string_type": "text in quotes",
}


class Section(BaseModel):
    """A TOML table. A required field's description is the example shown when it is missing."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


T = TypeVar("T", bound=BaseModel)


def check(model: type[T], data: object, source: str) -> T:
    """`data` as a `model`, or a FileError that names the key, the cause and the cure."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # A misspelt key also leaves the right one missing, and the spelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise FileError(source, key_name(fault["loc"]), _problem(model, fault)) from None


def key_name(location: Iterable[str | int]) -> str:
    """A key as its author would look for it: `rule[2].shape` is in the second [[rule]]."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in location)
    return "".join(parts).removeprefix(".")


def shown(value: object) -> str:
    """A value from a file, short enough to quote in a message."""
    if value is None:
        return "null"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and value.bit_length() > 128:
        return "such a long number"
    text = repr(value) if isinstance(value, str) else str(value).lower()
    return text if len(text) <= 40 else f"{text[:40]}…"


def suggestion(word: str, choices: Iterable[str]) -> str:
    close = get_close_matches(word.lower(), list(choices), n=1)
    return f" Did you mean {close[0]}?" if close else ""


def whole(low: int, high: int) -> BeforeValidator:
    """A whole number within limits, also when typed as "4" or 4.0."""

    def read(value: object) -> int:
        number = value
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 30:
            number = int(value)
        if isinstance(value, Decimal) and value.is_finite() and low <= value <= high:
            number = int(value) if value == int(value) else value
        if type(number) is not int or not low <= number <= high:
            raise ValueError(f"must be a whole number from {low} to {high}, not {shown(value)}.")
        return number

    return BeforeValidator(read)


def format_version(newest: int) -> BeforeValidator:
    """A format's version number, refused when it is newer than this release."""

    def read(value: object) -> int:
        known = {text: n for n in range(1, newest + 1) for text in (f"{n}", f"{n}.0")}
        if (text := shown(value).strip("' ")) not in known:
            raise ValueError(
                f"this plainodds reads version {newest} of the format, not {shown(value)}. "
                "A newer file needs a newer plainodds."
            )
        return known[text]

    return BeforeValidator(read)


def _by_language(value: object, longest: int) -> dict[str, str]:
    texts: Mapping[str, Any] = value if isinstance(value, Mapping) else {"en": value}
    if not texts or not all(isinstance(text, str) and text.strip() for text in texts.values()):
        raise ValueError('must be text in quotes, or one for each language: { en = "…", bn = "…" }')
    if any(len(text) > longest for text in texts.values()):
        raise ValueError(f"is longer than the limit of {longest:,} characters.")
    return {language_code(language): text for language, text in texts.items()}


def _one_line(value: object) -> dict[str, str]:
    return {code: " ".join(text.split()) for code, text in _by_language(value, 400).items()}


def _paragraphs(value: object) -> dict[str, str]:
    """Markdown would take a text that is indented with its key for a block of code."""
    return {code: cleandoc(text) for code, text in _by_language(value, 8000).items()}


Listed = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
"""Lets a list of one be written without its brackets."""

Texts = Annotated[dict[str, str], BeforeValidator(_one_line)]
"""One text for every language, or one for each."""

LongTexts = Annotated[dict[str, str], BeforeValidator(_paragraphs)]
"""Like `Texts`, but longer, and with its lines kept."""


def _problem(model: type[BaseModel], fault: ErrorDetails) -> str:
    *parents, key = fault["loc"] or ("",)
    context = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            return str(context["error"])
        case "extra_forbidden":
            return _unknown_key(model, parents, str(key))
        case "missing":
            example = _section_at(model, parents).model_fields[str(key)].description
            return f"this is missing. Add it, as in: {example}" if example else "this is missing."
        case "too_short":
            return "this list is empty. Give it at least one value."
        case "too_long":
            return f"this list is longer than the limit of {context['max_length']}."
        case kind if kind in _EXPECTED:
            return f"must be {_EXPECTED[kind]}, not {shown(fault['input'])}."
    return f"{fault['msg'].replace('Input should', 'must')}, not {shown(fault['input'])}."


def _unknown_key(model: type[BaseModel], parents: list[str | int], key: str) -> str:
    known = _section_at(model, parents).model_fields
    homes = {
        inner: f"under [[{name}]]" if _is_list(field.annotation) else f"under [{name}]"
        for name, field in model.model_fields.items()
        for section in _sections_in(field.annotation)
        for inner in section.model_fields
    } | dict.fromkeys(model.model_fields, "at the top of the file, before any [table]")
    if key in homes:
        return f"this key belongs {homes[key]}. Move it there."
    return f"unknown key.{suggestion(key, known)} The keys here are: {', '.join(known)}."


def _is_list(annotation: Any) -> bool:
    return get_origin(annotation) is list


def _section_at(model: type[BaseModel], location: list[str | int]) -> type[BaseModel]:
    for part in location:
        if isinstance(part, str):
            model = next(_sections_in(model.model_fields[part].annotation))
    return model


def _sections_in(annotation: Any) -> Iterator[type[BaseModel]]:
    for argument in get_args(annotation):
        yield from _sections_in(argument)
    is_class = not get_args(annotation) and isinstance(annotation, type)
    if is_class and issubclass(annotation, BaseModel):
        yield annotation
