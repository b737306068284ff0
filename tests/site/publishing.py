"""A publisher's folder, and the site that comes of it."""

import re
import struct
import zlib
from functools import cache

from babel.messages.pofile import read_po, write_po

from plainodds import load_game
from plainodds.site.languages.entries import english_of, entries
from plainodds.site.languages.translate import update_catalog
from plainodds.site.languages.translations import messages_for
from plainodds.site.pages.evidence import gather_evidence
from plainodds.site.pages.rendering import Pages
from plainodds.site.publisher.config import read_config
from plainodds.site.publisher.publisher import Publisher
from plainodds.web.language import DIGITS

OWL = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" rx="2" '
    'fill="#c2185b"/><path d="M3 4h0M6 4h0" stroke="#fff" stroke-width="2.5" '
    'stroke-linecap="round"/></svg>'
)
_ARABIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "ابتثجحخدذرزسشصضطظعغفقكلمنه")


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    rows = b"IDAT" + zlib.compress(bytes((width + 1) * height))
    return b"\x89PNG\r\n\x1a\n" + chunk(head) + chunk(rows) + chunk(b"IEND")


def config_in(folder, text, files=None):
    for name, content in {"site.toml": text, **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_config(folder / "site.toml")


@cache
def _evidence(name):
    return gather_evidence(load_game(name))


class Site:
    """Renders only the pages that a test asks for."""

    def __init__(self, folder, text, files=None, game="row-ends"):
        self.warnings = []
        publisher = Publisher(config_in(folder, text, files), self.warnings.append)
        publisher.check_names([game])
        pages = Pages([_evidence(game)], publisher)
        self.assets, self.renders = pages.assets, dict(pages.each())
        self._publisher = publisher

    def finish(self):
        """Renders the rest, as a build does, and returns the warnings."""
        for render in self.renders.values():
            render()
        self._publisher.check_translations()
        return self.warnings

    def __getitem__(self, path):
        return self.renders[path if "." in path else f"{path}index.html"]()

    def asset(self, link):
        return self.assets[link[link.index("assets/") :]]


def write_catalog(path, code, translate):
    """As a translator would: `translate` gives each message's text, or None to leave it."""
    update_catalog(path, code, messages_for(code))
    with path.open("rb") as file:
        catalog = read_po(file)
    for message in entries(catalog):
        fill_in(message, translate, catalog)
    with path.open("wb") as file:
        write_po(file, catalog)
    return path


def fill_in(message, translate, catalog):
    if (text := translate(english_of(message)[-1])) is not None:
        message.string = (text,) * catalog.num_plurals if message.pluralizable else text


def in_arabic_letters(message):
    """Nonsense that runs from right to left."""
    if message == DIGITS:
        return "٠١٢٣٤٥٦٧٨٩"
    return re.sub(r"(\{\w+\})|[^{]+", lambda m: m[1] or m[0].lower().translate(_ARABIC), message)
