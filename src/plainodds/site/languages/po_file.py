"""Parsing a .po file strictly, where Babel alone would pass over a slip and lose some text."""

import re
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from plainodds.errors import FileError
from plainodds.reading.keys import shown

# Babel drops the first and last sign of a text without seeing whether they are quotes.
_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?) +)?"(\\.|[^"\\])*")?')
_PLURAL_FORMS = re.compile(r"^Plural-Forms:.*", re.M | re.I)


class _Strict(Catalog):
    """Notes a message that comes twice, of which Babel would keep one translation."""

    repeat: tuple[Message, Message] | None = None

    def __setitem__(self, id: Any, message: Message) -> None:
        if not id:
            # Tools write dates and languages in ways that Babel refuses, and neither is needed.
            message.string = "\n".join(_PLURAL_FORMS.findall(str(message.string)))
        first = self.get(id, message.context) if id else None
        if first is not None and first.string != message.string:
            self.repeat = self.repeat or (first, message)
        super().__setitem__(id, message)


def parse_catalog(text: str, path: Path, locale: Locale) -> Catalog:
    """A file that states no Plural-Forms has those of `locale`."""
    lines = [line.strip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):
            raise _misplaced(path, number, line)
    catalog = _Strict(locale)
    try:
        PoFileParser(catalog, abort_invalid=True).parse(lines)
    except PoFileError as error:
        if "num_plurals" in str(error):
            problem = f"Plural-Forms allows {catalog.num_plurals} forms, and this message has more."
            raise FileError(str(path), f"line {error.lineno + 1}", problem) from None
        raise _misplaced(path, error.lineno + 1, lines[error.lineno]) from None
    except (ValueError, LookupError):
        raise damaged_header(path) from None
    if catalog.repeat:
        first, again = catalog.repeat
        problem = f"this message is on line {first.lineno} already. Keep one of them."
        raise FileError(str(path), f"line {again.lineno}", problem)
    return catalog


def damaged_header(path: Path) -> FileError:
    cure = "Copy that of a new file from `plainodds translate`."
    return FileError(str(path), "", f"the Plural-Forms line of its header is damaged. {cure}")


def _misplaced(path: Path, number: int, line: str) -> FileError:
    return FileError(
        str(path),
        f"line {number}",
        f'{shown(line)} does not belong here. Each msgid "…" is followed by its msgstr "…", in '
        'straight quotes. Inside them, write \\" or use curly quotes.',
    )
