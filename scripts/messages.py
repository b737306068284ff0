"""Bring the translations in step with the site: `make messages`, or `make messages ADD=hi`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from plainodds.site.language import LOCALES

SITE = LOCALES.parent.parent
# By default, Jinja passes over a template that it cannot read.
_STRICT = {"silent": "false"}
_HEADER = """\
# The site's text. Keep each {{placeholder}} as it is. docs/languages.md has the terms.
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


def site_messages() -> Catalog:
    """Every message of the templates and of the scripts, in the order of their files."""
    catalog = Catalog()
    for method, path in _sources():
        found = extract_from_file(method, path, comment_tags=["Translators:"], options=_STRICT)
        for _, message, comments, _ in found:
            catalog.add(
                message, locations=[(path.relative_to(SITE).as_posix(), 0)], auto_comments=comments
            )
    return catalog


def _sources() -> Iterator[tuple[str, Path]]:
    yield from (("python", path) for path in sorted(SITE.rglob("*.py")))
    yield from (("jinja2.ext:babel_extract", path) for path in sorted(SITE.rglob("*.html")))


def update(path: Path) -> None:
    catalog = Catalog()
    if path.exists():
        with path.open("rb") as file:
            catalog = read_po(file)
    catalog.update(site_messages(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        # Babel's own header is full of placeholder names and dates.
        file.write(_HEADER.format(code=path.stem).encode())
        write_po(
            file, catalog, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False
        )
    waiting = sum(not message.string or message.fuzzy for message in catalog if message.id)
    print(f"{path.name}: {len(catalog)} messages, {waiting} to translate")


def main(new_codes: list[str]) -> None:
    for code in new_codes:
        try:
            Locale.parse(code, sep="-")
        except (ValueError, UnknownLocaleError):
            sys.exit(f"{code!r} is not a language code. Give one such as hi or pt-br.")
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{c.lower()}.po" for c in new_codes)}):
        update(path)


if __name__ == "__main__":
    main(sys.argv[1:])
