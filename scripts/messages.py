"""Bring the translations in step with the site: `make messages`, or `make messages ADD=hi`."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract

from plainodds.errors import PlainoddsError
from plainodds.site.assets import PACKAGE
from plainodds.site.languages.translate import update_catalog
from plainodds.site.languages.translations import LOCALES, known_code

# By default, Jinja passes over a template that it cannot read.
_STRICT = {"silent": "false"}
# `plural` gives a script every form of a message, where `ngettext` chooses one.
_KEYWORDS = {**DEFAULT_KEYWORDS, "plural": (1, 2)}
# Jinja finds a message in a call of a function, but not in a call of a method.
_METHOD_OWNER = re.compile(rb"\b(show|language)\.(?=(n?gettext|plural)\()")


def site_messages() -> Catalog:
    """Every message of the templates and of the scripts, in the order of their files."""
    catalog = Catalog()
    for method, path in _sources():
        source = io.BytesIO(_METHOD_OWNER.sub(b"", path.read_bytes()))
        found = extract(method, source, _KEYWORDS, comment_tags=["Translators:"], options=_STRICT)
        for _, message, comments, _ in found:
            catalog.add(
                message,
                locations=[(path.relative_to(PACKAGE).as_posix(), 0)],
                auto_comments=comments,
            )
    return catalog


def _sources() -> Iterator[tuple[str, Path]]:
    yield from (("python", path) for path in sorted(PACKAGE.rglob("*.py")))
    yield from (("jinja2.ext:babel_extract", path) for path in sorted(PACKAGE.rglob("*.html")))


def main(new_codes: list[str]) -> None:
    messages = site_messages()
    for code in sorted(
        {*(path.stem for path in LOCALES.glob("*.po")), *map(known_code, new_codes)}
    ):
        done = update_catalog(LOCALES / f"{code}.po", code, messages, keep_unused=False)
        print(f"{code}.po: {done.messages} messages, {done.waiting} to translate")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except PlainoddsError as error:
        sys.exit(str(error))
