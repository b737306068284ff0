"""Markdown as safe HTML. Raw HTML stays text, and no link can run a script."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

# Word processors and some keyboards put a no-break space after a heading's or a list's mark.
_PASTED_SPACE = re.compile(r"^( *(?:#+|[-*+]|\d+\.))\u00a0", re.M)
# Code comes first, so that a link inside it is left alone.
_SPACED_FILE = re.compile(
    r"""`[^`]*`|\]\((?P<file>[^\s()<>"]+(?: +[^\s()<>"]+)+\.\w{2,5}(?:#[\w=-]*)?)\)"""
)


def safe_blocks(text: str, top_heading: int = 3) -> list[Markup]:
    """A text that is part of a page, block by block. Its largest heading gets `top_heading`.

    It has no files to go with it, so a picture shows as its description.
    """
    tokens = parse(text)
    headings = [token for token in tokens if token.type.startswith("heading_")]
    shift = top_heading - min((int(token.tag[1]) for token in headings), default=0)
    for token in headings:
        token.tag = f"h{min(int(token.tag[1]) + shift, 6)}"
    for token in walk(tokens):
        if token.type == "image":
            token.type = "text"
    ends = [at + 1 for at, token in enumerate(tokens) if not token.level and token.nesting <= 0]
    return [render(tokens[start:end]) for start, end in pairwise([0, *ends])]


def parse(text: str) -> list[Token]:
    return _markdown().parse(_PASTED_SPACE.sub(r"\1 ", text))


def render(tokens: list[Token]) -> Markup:
    """Each table is inside a `div.scroll`, which a style sheet lets scroll sideways."""
    for token in tokens:
        # The Content-Security-Policy forbids a style attribute.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).removeprefix("text-align:")
    markdown = _markdown()
    html = markdown.renderer.render(tokens, markdown.options, {})
    html = html.replace("<table>", '<div class="scroll" tabindex="0"><table>')
    html = html.replace("</table>", "</table></div>")
    # A finished page loses its indents and blank lines, which count in a block of code.
    html = re.sub(r"<pre>.*?</pre>", lambda pre: pre[0].replace("\n", "&#10;"), html, flags=re.S)
    return Markup(html)


def walk(tokens: list[Token]) -> Iterator[Token]:
    """The blocks, each followed by what is inside it."""
    for token in tokens:
        yield token
        yield from token.children or []


def plain_text(inline: Token) -> str:
    parts = inline.children or []
    words = (" " if "break" in part.type else part.content for part in parts if part.tag != "img")
    return " ".join("".join(words).split())


def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    markdown.block.ruler.before("html_block", "comment", _skip_comment, {"alt": ["paragraph"]})
    markdown.inline.ruler.before("html_inline", "comment", _skip_inline_comment)
    markdown.core.ruler.before("inline", "spaced_files", _allow_spaces_in_file_names)
    return markdown


def _skip_comment(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """A comment that starts a line may run over several paragraphs."""
    start = state.bMarks[line] + state.tShift[line]
    if not state.src.startswith("<!--", start):
        return False
    closing = state.src.find("-->", start, state.eMarks[end_line - 1])
    if closing < 0:
        return False
    last, end = line + state.src.count("\n", start, closing), closing + len("-->")
    has_text_after = bool(state.src[end : state.eMarks[last]].strip())
    if has_text_after and last == line:
        return False
    if not silent:
        state.line = last if has_text_after else last + 1
        if has_text_after:
            state.bMarks[last], state.tShift[last] = state.skipSpaces(end), 0
            state.sCount[last] = state.blkIndent
    return True


def _skip_inline_comment(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("<!--", state.pos):
        return False
    closing = state.src.find("-->", state.pos, state.posMax)
    if closing >= 0:
        state.pos = closing + len("-->")
    return closing >= 0


def _allow_spaces_in_file_names(state: StateCore) -> None:
    """CommonMark wants `(<club night.png>)`, and few people know it."""
    for token in state.tokens:
        if token.type == "inline":
            token.content = _SPACED_FILE.sub(
                lambda found: f"](<{found['file']}>)" if found["file"] else found[0], token.content
            )
