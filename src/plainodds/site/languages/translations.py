"""Gettext catalogues: the ones that ship, and a publisher's own."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from plainodds.catalogue import shipped_files
from plainodds.errors import FileError, InputError
from plainodds.reading.keys import shown
from plainodds.reading.text import read_text, read_toml
from plainodds.site.languages.po_file import parse_catalog
from plainodds.web.language import SOURCE_LANGUAGE, Language

LOCALES = Path(__file__).parent / "locales"
MAX_BYTES = 2 * 1024 * 1024

_LANGUAGE = re.compile(r'^"Language: *([^\s\\"]+)', re.M)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")


@dataclass(frozen=True)
class Translation:
    path: Path
    code: str
    texts: Mapping[str, str]
    """By their English. Only those that are done."""


def language_codes() -> list[str]:
    """The languages that ship."""
    return sorted({SOURCE_LANGUAGE, *(file.stem for file in LOCALES.glob("*.po"))})


def tidy_code(text: str) -> str:
    return text.strip().lower().replace("_", "-")


def known_code(text: str) -> str:
    """The code of a language that can be translated into."""
    code = tidy_code(text)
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
    return _done(_shipped(code)) if code in language_codes() and code != SOURCE_LANGUAGE else {}


def site_language(code: str, own: Mapping[str, str] | None = None) -> Language:
    return Language(code, shipped_texts(code), own or {})


def untranslated(language: Language) -> list[str]:
    """The messages that show in English for want of a translation."""
    if language.code == SOURCE_LANGUAGE:
        return []
    return [message for message in message_ids(language.code) if message not in language.texts]


def messages_for(code: str) -> Catalog:
    """All that there is to translate: the site's messages, and the shipped games' own texts."""
    messages = Catalog()
    # A test keeps the Bengali in step with the sources, and it is far quicker to read.
    for each in filter(_is_message, _shipped("bn")):
        messages.add(each.id, locations=each.locations, auto_comments=each.auto_comments)
    for path in shipped_files().values():
        for texts in _texts_in(read_toml(path)):
            if code not in texts:
                messages.add(texts[SOURCE_LANGUAGE], locations=[(path.name, 0)])
    return messages


@cache
def message_ids(code: str) -> tuple[str, ...]:
    return tuple(str(message.id) for message in messages_for(code) if message.id)


def read_translation(path: Path) -> Translation:
    text = read_text(path, MAX_BYTES)
    catalog = parse_catalog(text, path)
    for message in filter(_is_done, catalog):
        if problem := _placeholder_problem(str(message.id), str(message.string)):
            english = message.lineno or 1
            below = enumerate(text.split("\n")[english:], english + 1)
            line = next(number for number, each in below if each.strip().startswith("msgstr"))
            raise FileError(
                str(path), f"line {line}", f"{problem} Its English is on line {english}."
            )
    try:
        return Translation(path, known_code(stated_code(text) or path.stem), _done(catalog))
    except InputError as error:
        cure = 'The language is named near the top, in a line such as "Language: hi\\n".'
        raise FileError(str(path), "", f"{error} {cure}") from None


def stated_code(text: str) -> str | None:
    found = _LANGUAGE.search(text)
    return tidy_code(found[1]) if found else None


@cache
def _shipped(code: str) -> Catalog:
    with (LOCALES / f"{code}.po").open("rb") as file:
        return read_po(file)


def _is_message(message: Message) -> bool:
    return bool(message.id) and isinstance(message.id, str)


def _is_done(message: Message) -> bool:
    return _is_message(message) and bool(str(message.string or "").strip()) and not message.fuzzy


def _done(catalog: Catalog) -> dict[str, str]:
    return {str(each.id): str(each.string) for each in filter(_is_done, catalog)}


def _placeholder_problem(english: str, text: str) -> str | None:
    wanted, found = (sorted(set(_PLACEHOLDER.findall(each))) for each in (english, text))
    if wanted != found:
        has, needs = (" ".join(each)[:200] or "no placeholder" for each in (found, wanted))
        return f"this translation has {has}, but needs {needs}. Copy each {{placeholder}} as it is."
    return None


def _texts_in(value: object) -> Iterator[Mapping[str, str]]:
    """The titles, names and sentences of a game file that come in several languages."""
    if isinstance(value, dict) and isinstance(value.get(SOURCE_LANGUAGE), str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(inner)
