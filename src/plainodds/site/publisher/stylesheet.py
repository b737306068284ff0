"""The style sheet that follows the site's files: the accent, and the publisher's rules."""

import re
from pathlib import Path

from plainodds.errors import FileError
from plainodds.reading.text import read_text
from plainodds.site.publisher.accent import accent_css
from plainodds.site.publisher.files import MAX_TEXT_BYTES, PublisherFiles, is_outside

# Comments and strings come first, so that an address inside one is left alone.
_TOKEN = re.compile(
    r"""/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|(?P<face>@font-face\s*\{)"""
    r"""|(?:(?P<import>@import\s*(?:url\()?)|url\()\s*"""
    r"""(?P<address>"[^"\n]*"|'[^'\n]*'|[^\s()"']*)(?:\s*\))?(?(import)[^;\n]*;?)""",
    re.S | re.I,
)


def read_stylesheet(files: PublisherFiles) -> str | None:
    """Returns its link from the top of the site."""
    config, css = files.config, ""
    if config.stylesheet:
        with files.under("stylesheet"):
            css = _with_linked_files(files, files.find(config.stylesheet))
    if config.accent:
        css = f"{accent_css(config.accent)}\n{css}"
    return files.publish("brand.css", css.encode()) if css else None


def _with_linked_files(files: PublisherFiles, path: Path) -> str:
    def rewrite(token: re.Match[str]) -> str:
        if token["face"]:
            # Else a font that hangs would hide its text. The rule's own choice still wins.
            return f"{token[0]}font-display:swap;"
        address = (token["address"] or "").strip("\"' ")
        if not address or address.lower().startswith(("#", "data:", "http://www.w3.org/")):
            return token[0]
        if is_outside(address):
            line = token.string.count("\n", 0, token.start()) + 1
            files.warn(
                f"{path}: line {line}: {address[:80]} is outside the site, so browsers will block "
                "it. Save the file beside the style sheet, or name a web font under [font]."
            )
            # A failed import would count as the failure of the whole sheet.
            return "" if token["import"] else token[0]
        if token["import"]:
            problem = f"{address[:80]} cannot be imported. Copy its rules into this file."
            raise FileError(str(path), "", problem)
        return f'url("../../{files.publish_linked(address, path)}")'

    return _TOKEN.sub(rewrite, read_text(path, MAX_TEXT_BYTES))
