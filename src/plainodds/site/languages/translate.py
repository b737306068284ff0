"""Writing a catalogue for a translator, or bringing one in step with the site."""

import io
import re
from dataclasses import dataclass
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from plainodds.analysis.documents.saving import file_format, save
from plainodds.errors import FileError
from plainodds.reading.text import read_text
from plainodds.site.languages.entries import entries, is_done, translations_of
from plainodds.site.languages.po_file import parse_catalog
from plainodds.site.languages.translations import (
    MAX_BYTES,
    locale_of,
    messages_for,
    shipped_catalog,
    stated_code,
)

_NEW_HEADER = """\
# The site's text. Keep each {{placeholder}} as it is. docs/languages.md has the terms.
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"""
_HEADER = re.compile(r'\A\s*(#.*\n)*msgid ""\nmsgstr ""\n(".*"\n)+')


@dataclass(frozen=True)
class Progress:
    messages: int
    waiting: int


def update_catalog(path: Path, code: str, messages: Catalog, keep_unused: bool = True) -> Progress:
    """Give the file at `path` these `messages`, and keep what it has translated."""
    file_format(path, ["po"])
    text = read_text(path, MAX_BYTES) if path.exists() else ""
    if (stated := stated_code(text)) not in (None, code):
        problem = f"this is the catalogue of {stated}, not of {code}. Name another file."
        raise FileError(str(path), "", problem)
    catalog = parse_catalog(text, path, locale_of(code))
    _merge(catalog, _with_kept(messages, catalog, code) if keep_unused else messages)
    wanted = entries(catalog)
    if not text.strip():
        for message in wanted:
            if shipped := shipped_catalog(code).get(message.id):
                message.string = shipped.string

    # Babel's own header is full of placeholder names and dates.
    header = (
        found[0] if stated and (found := _HEADER.match(text)) else _NEW_HEADER.format(code=code)
    )
    if "plural-forms:" not in header.lower():
        header += f'"Plural-Forms: {catalog.plural_forms}\\n"\n'
    body, catalog.charset = io.BytesIO(), "utf-8"
    options = {"omit_header": True, "ignore_obsolete": not keep_unused, "include_lineno": False}
    write_po(body, catalog, width=0, **options)
    header = re.sub(r"charset=[\w-]+", "charset=utf-8", header)
    save(path, f"{header}\n".encode() + body.getvalue())
    return Progress(len(wanted), sum(not is_done(message) for message in wanted))


def _with_kept(messages: Catalog, catalog: Catalog, code: str) -> Catalog:
    """What is translated for other games stays in use, after the messages that were asked for."""
    known, kept = messages_for(code), Catalog()
    for message in entries(messages):
        kept[message.id] = message
    for message in entries(catalog):
        is_from_game = any(file.endswith(".toml") for file, _ in message.locations)
        still_used = known.get(message.id) or (message if is_from_game else None)
        if still_used and any(translations_of(message)) and message.id not in kept:
            kept[message.id] = still_used
    return kept


def _merge(catalog: Catalog, messages: Catalog) -> None:
    """A translation that is no longer used waits at the end, in case its message comes back."""
    for message in list(catalog.obsolete.values()):
        if message.id not in catalog:
            catalog[message.id] = message
    catalog.obsolete.clear()
    catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    catalog.obsolete = {
        key: each for key, each in catalog.obsolete.items() if any(translations_of(each))
    }
