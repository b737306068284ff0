"""A publisher's own pages, from Markdown."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from markupsafe import Markup

from plainodds.errors import FileError
from plainodds.reading.text import read_text
from plainodds.site.publisher.files import MAX_TEXT_BYTES, OwnFiles, is_outside
from plainodds.web.language import SOURCE_LANGUAGE

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+) *\n((?:[\w-]+ *[:=].*\n)(?:.*\n)*?)\1 *(?:\n|\Z)")
_TITLE = re.compile(r"""^title *[:=] *["']?(.+?)["']? *$""", re.M)
# Word processors and some keyboards put a no-break space after a heading's or a list's mark.
_PASTED_SPACE = re.compile(r"^( *(?:#+|[-*+]|\d+\.))\u00a0", re.M)
_ROOT = "../../"


@dataclass(frozen=True)
class OwnPage:
    name: str
    language: str
    """The one that it is written in."""
    title: str
    summary: str
    html: Markup


def read_pages(own: OwnFiles, codes: Sequence[str]) -> Mapping[str, list[OwnPage]]:
    """The pages of each language. `about.bn.md` is the Bengali of `about.md`."""
    pages: dict[str, list[OwnPage]] = {code: [] for code in codes}
    written_in = SOURCE_LANGUAGE if SOURCE_LANGUAGE in codes else codes[0]
    with own.under("pages"):
        for path in map(own.find, own.config.pages):
            plain = _read_page(own, path, path.stem, written_in)
            for code in codes:
                twin = own.find(f"{path.stem}.{code}{path.suffix}", beside=path)
                pages[code].append(
                    _read_page(own, twin, path.stem, code) if twin.exists() else plain
                )
    return pages


def _read_page(own: OwnFiles, path: Path, name: str, language: str) -> OwnPage:
    from markdown_it import MarkdownIt

    text = read_text(path, MAX_TEXT_BYTES)
    text = _PASTED_SPACE.sub(r"\1 ", text)
    if not text.strip():
        raise FileError(str(path), "", "this page is empty. Start it with a title: # About us")
    front = _FRONT_MATTER.match(text)
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    tokens = markdown.parse(text[front.end() :] if front else text)
    if tokens and tokens[0].tag == "h1":
        title, tokens = _plain(tokens[1]) or name, tokens[3:]
    else:
        title = found[1] if front and (found := _TITLE.search(front[2])) else name
    _adapt(own, path, tokens)
    paragraphs = (_plain(tokens[n + 1]) for n, t in enumerate(tokens) if t.type == "paragraph_open")
    summary = next(filter(None, paragraphs), title)
    html = markdown.renderer.render(tokens, markdown.options, {})
    # A finished page loses its indents and blank lines, which count in a block of code.
    html = re.sub(r"<pre>.*?</pre>", lambda pre: pre[0].replace("\n", "&#10;"), html, flags=re.S)
    return OwnPage(name, language, title, summary[:300], Markup(html))


def _adapt(own: OwnFiles, path: Path, tokens: list["Token"]) -> None:
    """Fit links, pictures and tables to the site."""
    for number, token in enumerate(tokens):
        if token.type == "heading_open":
            words = re.sub(r"[!-,./:-@\[-^`{-~।]", "", _plain(tokens[number + 1]).lower())
            token.attrs["id"] = "-".join(words.split())
    for token in _walk(tokens):
        # The Content-Security-Policy forbids a style attribute.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).removeprefix("text-align:")
        if token.type == "link_open":
            token.attrs["href"] = _link(own, str(token.attrs["href"]))
        if token.type == "image":
            token.attrs["src"] = _picture(own, path, str(token.attrs["src"]))


def _link(own: OwnFiles, address: str) -> str:
    if is_outside(address):
        return address
    target, mark, fragment = address.partition("#")
    file = PurePosixPath(unquote(target))
    for page in map(PurePosixPath, own.config.pages):
        if file.suffix == page.suffix and page.stem in (file.stem, file.stem.rpartition(".")[0]):
            target = f"../{quote(page.stem)}/"
    return target + own.config.index * target.endswith("/") + mark + fragment


def _picture(own: OwnFiles, path: Path, address: str) -> str:
    if address.startswith("data:"):
        return address
    if is_outside(address):
        own.warn(
            f"{path}: the picture {address[:80]} is outside the site, so browsers will block it. "
            "Save it beside the page."
        )
        return address
    return _ROOT + own.publish_linked(address, path)


def _walk(tokens: list["Token"]) -> Iterator["Token"]:
    for token in tokens:
        yield token
        yield from token.children or []


def _plain(inline: "Token") -> str:
    parts = inline.children or []
    words = (" " if "break" in part.type else part.content for part in parts if part.tag != "img")
    return " ".join("".join(words).split())
