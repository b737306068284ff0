"""Articles: the pages that a publisher writes in Markdown."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from markdown_it.token import Token
from markupsafe import Markup

from plainodds.errors import FileError
from plainodds.reading.languages import language_code
from plainodds.reading.text import read_text
from plainodds.site.languages.translations import language_codes
from plainodds.site.markdown import parse, plain_text, render, walk
from plainodds.site.publisher.files import MAX_TEXT_BYTES, PublisherFiles
from plainodds.site.publisher.front_matter import split_front_matter
from plainodds.site.publisher.links import Links
from plainodds.web.language import SOURCE_LANGUAGE


@dataclass(frozen=True)
class Article:
    name: str
    source: Path
    language: str
    """The one that it is written in."""
    title: str
    summary: str
    html: Markup
    pictures: tuple[str, ...]
    """Their paths in the site."""
    links: tuple[str, ...]
    """Those that should lead to another page of the site."""


def read_articles(files: PublisherFiles, codes: Sequence[str]) -> Mapping[str, list[Article]]:
    """The articles of each language. `about.bn.md` is the Bengali of `about.md`."""
    articles: dict[str, list[Article]] = {code: [] for code in codes}
    with files.under("pages"):
        sources = _sources(files, codes)
        names = {path.name: name for name, each in sources for path in each.values()}
        for name, by_language in sources:
            default = _default_language(by_language, codes)
            read = {
                language: _read(files, path, name, language or default, names)
                for language, path in by_language.items()
            }
            first = next(iter(read.values()))
            for code in codes:
                articles[code].append(read.get(code) or read.get("") or first)
    return articles


def _default_language(by_language: Mapping[str, Path], codes: Sequence[str]) -> str:
    """The language of a file whose name gives none: English, unless another file has that."""
    free = [code for code in codes if code not in by_language] or list(codes)
    return SOURCE_LANGUAGE if SOURCE_LANGUAGE in free else free[0]


def _sources(files: PublisherFiles, codes: Sequence[str]) -> list[tuple[str, dict[str, Path]]]:
    """Each article's name, and its files by language. The file that names none is under ""."""
    known = {*codes, *language_codes()}
    found: dict[Path, dict[str, Path]] = {}
    for path in map(files.find, files.config.pages):
        plain, language = _without_language(path, known)
        found.setdefault(plain, {})[language] = path
    for plain, by_language in found.items():
        # `play` watches these places, so that it sees a translation arrive.
        for code in codes:
            files.find(f"{plain.stem}.{code}{plain.suffix}", beside=plain)
        for sibling in sorted(plain.parent.glob("*")):
            its_plain, language = _without_language(sibling, set(codes))
            if language and normalize("NFC", its_plain.name) == normalize("NFC", plain.name):
                by_language.setdefault(language, files.find(sibling.name, beside=plain))
    return [(normalize("NFC", plain.stem), each) for plain, each in found.items()]


def _without_language(path: Path, known: set[str]) -> tuple[Path, str]:
    """From `about.pt_BR.md` come `about.md` and `pt-br`."""
    stem, _, ending = path.stem.rpartition(".")
    if stem and language_code(ending) in known:
        return path.with_name(stem + path.suffix), language_code(ending)
    return path, ""


def _read(
    files: PublisherFiles, path: Path, name: str, language: str, names: Mapping[str, str]
) -> Article:
    text = read_text(path, MAX_TEXT_BYTES)
    if not text.strip():
        raise FileError(str(path), "", "this page is empty. Start it with a title: # About us")
    title, body = split_front_matter(text)
    tokens = parse(body)
    if tokens and tokens[0].tag == "h1":
        title, tokens = plain_text(tokens[1]), tokens[3:]
    title = title or name
    _name_headings(tokens)
    links = Links(files, path, names)
    for token in walk(tokens):
        if token.type == "link_open":
            token.attrs["href"] = links.link(str(token.attrs["href"]))
        if token.type == "image":
            token.attrs["src"] = links.picture(str(token.attrs["src"]))
    return Article(
        name=name,
        source=path,
        language=language,
        title=title,
        summary=(_first_paragraph(tokens) or title)[:300],
        html=render(tokens),
        pictures=tuple(links.pictures),
        links=tuple(links.unchecked),
    )


def _name_headings(tokens: list[Token]) -> None:
    for token, inside in pairwise(tokens):
        if token.type == "heading_open":
            words = re.sub(r"[!-,./:-@\[-^`{-~।]", "", plain_text(inside).lower())
            token.attrs["id"] = "-".join(words.split())


def _first_paragraph(tokens: list[Token]) -> str:
    for token, inside in pairwise(tokens):
        if token.type == "paragraph_open" and (text := plain_text(inside)):
            return text
    return ""
