"""A report as a document to read."""

import re
from collections.abc import Iterable
from html import escape

from plainodds.core.report import Block, Columns, Heading, as_html
from plainodds.display import printable

_STYLE = """
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.6 system-ui, sans-serif }
h2 { margin-top: 2rem; border-bottom: 1px solid; break-after: avoid }
p { overflow-wrap: anywhere }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: 1rem 0 }
th, td { padding: .15rem .7rem; text-align: right; font-variant-numeric: tabular-nums }
tr { border-bottom: 1px solid #8884; break-inside: avoid }
@media print { table { display: table; font-size: 9pt } }
"""


def as_page(title: str, blocks: Iterable[Block]) -> bytes:
    """One file that needs no other."""
    heading = escape(printable(title))
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width,initial-scale=1">\n'
        f"<title>{heading}</title>\n<style>{_STYLE}</style>\n"
        f"<main>\n<h1>{heading}</h1>\n{as_html(blocks)}\n</main>\n</html>\n"
    ).encode(errors="backslashreplace")


def as_markdown(title: str, blocks: Iterable[Block]) -> bytes:
    parts = [f"# {_plain(title)}"]
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(f"## {_plain(text)}")
            case Columns(headings, rows):
                head, *body = ([_plain(str(cell)) for cell in row] for row in (headings, *rows))
                lines = (head, ["--:"] * len(head), *body)
                parts.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
            case str() if block:
                parts.append(_plain(block))
    return ("\n\n".join(parts) + "\n").encode(errors="backslashreplace")


def _plain(text: str) -> str:
    """Character references are text in every dialect of Markdown; backslashes are not."""
    signs = r"[][\\`*_{}<>#|~&$!@]|:(?! |$)"
    return re.sub(signs, lambda sign: f"&#{ord(sign[0])};", printable(text))
