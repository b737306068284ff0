"""Parsing a .po file strictly, where Babel alone would pass over a slip and lose some text."""

import re
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from plainodds.errors import FileError
from plainodds.reading.keys import shown

# Babel drops the first and last sign of a text without seeing whether they are quotes.
_LINE = re.compile(r'(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?) +)?"(\\.|[^"\\])*")?')


class _WithRepeats(Catalog):
    """Of a message that comes twice, Babel keeps one translation."""

    repeat: tuple[Message, Message] | None = None

    def __setitem__(self, id: Any, message: Message) -> None:
        first = self.get(id, message.context) if id else None
        if first is not None and first.string != message.string:
            self.repeat = self.repeat or (first, message)
        super().__setitem__(id, message)


def parse_catalog(text: str, path: Path) -> Catalog:
    lines = [line.strip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):
            raise _misplaced(path, number, line)
    catalog = _WithRepeats()
    try:
        PoFileParser(catalog, abort_invalid=True).parse(lines)
    except PoFileError as error:
        raise _misplaced(path, error.lineno + 1, lines[error.lineno]) from None
    except (ValueError, LookupError):
        problem = "its header is damaged. Copy that of a new file from `plainodds translate`."
        raise FileError(str(path), "", problem) from None
    if catalog.repeat:
        first, again = catalog.repeat
        problem = f"this message is on line {first.lineno} already. Keep one of them."
        raise FileError(str(path), f"line {again.lineno}", problem)
    return catalog


def _misplaced(path: Path, number: int, line: str) -> FileError:
    return FileError(
        str(path),
        f"line {number}",
        f'{shown(line)} does not belong here. Each msgid "…" is followed by its msgstr "…", in '
        'straight quotes. Inside them, write \\" or use curly quotes.',
    )
