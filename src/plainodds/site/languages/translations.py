"""Gettext catalogues: the ones that ship, and a publisher's."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from inspect import cleandoc
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from plainodds.catalogue import shipped_files
from plainodds.errors import FileError, InputError
from plainodds.reading.keys import shown
from plainodds.reading.languages import language_code
from plainodds.reading.text import read_text, read_toml
from plainodds.site.languages.entries import (
    done_texts,
    entries,
    is_done,
    key_of,
    placeholder_problem,
    translations_of,
)
from plainodds.site.languages.noting import NotingLanguage
from plainodds.site.languages.po_file import damaged_header, parse_catalog
from plainodds.web.language import SOURCE_LANGUAGE, Language

LOCALES = Path(__file__).parent / "locales"
MAX_BYTES = 2 * 1024 * 1024

_LANGUAGE = re.compile(r'^"Language: *([^\s\\"]+)', re.M)


@dataclass(frozen=True)
class Translation:
    path: Path
    code: str
    texts: Mapping[str, str]
    """By their English. Only those that are done."""


def language_codes() -> list[str]:
    """The languages that ship."""
    return sorted({SOURCE_LANGUAGE, *(file.stem for file in LOCALES.glob("*.po"))})


def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def known_code(text: str) -> str:
    """The code of a language that can be translated into."""
    code = language_code(text)
    try:
        Locale.parse(code if re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", code) else "?", sep="-")
    except (ValueError, UnknownLocaleError):
        problem = f"{shown(text)} is not a language code. Give one such as hi or pt-br."
        raise InputError(problem) from None
    if code == SOURCE_LANGUAGE:
        raise InputError("The site is written in English. Give another language, such as hi.")
    return code


@cache
def shipped_texts(code: str) -> Mapping[str, str]:
    return done_texts(shipped_catalog(code), locale_of(code))


def site_language(code: str, publishers: Mapping[str, str] | None = None) -> NotingLanguage:
    """A publisher's texts come before those that ship."""
    return NotingLanguage(code, shipped_texts(code), publishers or {})


def untranslated(language: Language) -> list[str]:
    """The messages that show in English for want of a translation."""
    if language.code == SOURCE_LANGUAGE:
        return []
    return [message for message in message_ids(language.code) if message not in language.texts]


def messages_for(code: str) -> Catalog:
    """All that there is to translate: the site's messages, and the shipped games' texts."""
    messages = Catalog()
    # A test keeps the Bengali in step with the sources, and it is far quicker to read.
    for each in entries(shipped_catalog("bn")):
        messages.add(each.id, locations=each.locations, auto_comments=each.auto_comments)
    for path in shipped_files().values():
        for texts in _texts_in(read_toml(path)):
            if code not in texts:
                messages.add(cleandoc(texts[SOURCE_LANGUAGE]), locations=[(path.name, 0)])
    return messages


@cache
def message_ids(code: str) -> tuple[str, ...]:
    return tuple(map(key_of, entries(messages_for(code))))


def read_translation(path: Path) -> Translation:
    text = read_text(path, MAX_BYTES)
    try:
        code = known_code(stated_code(text) or path.stem)
    except InputError as error:
        cure = 'The language is named near the top, in a line such as "Language: hi\\n".'
        raise FileError(str(path), "", f"{error} {cure}") from None
    catalog = parse_catalog(text, path, locale_of(code))
    for message in filter(is_done, entries(catalog)):
        _check_placeholders(message, text, path)
    try:
        return Translation(path, code, done_texts(catalog, locale_of(code)))
    except (ValueError, LookupError, ArithmeticError):
        raise damaged_header(path) from None


def _check_placeholders(message: Message, text: str, path: Path) -> None:
    for form, translation in enumerate(translations_of(message)):
        if problem := placeholder_problem(message, translation):
            english = message.lineno or 1
            below = enumerate(text.split("\n")[english:], english + 1)
            lines = [number for number, line in below if line.strip().startswith("msgstr")]
            problem += f" Its English is on line {english}."
            raise FileError(str(path), f"line {lines[form]}", problem)


def stated_code(text: str) -> str | None:
    found = _LANGUAGE.search(text)
    return language_code(found[1]) if found else None


@cache
def shipped_catalog(code: str) -> Catalog:
    """Empty for a language that does not ship."""
    if code == SOURCE_LANGUAGE or code not in language_codes():
        return Catalog()
    with (LOCALES / f"{code}.po").open("rb") as file:
        return read_po(file)


def _texts_in(value: object) -> Iterator[Mapping[str, str]]:
    """The titles, names and sentences of a game file that come in several languages."""
    if isinstance(value, dict) and isinstance(value.get(SOURCE_LANGUAGE), str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(inner)
