"""The author's own section of a guide."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from markupsafe import Markup

from plainodds.core.spec import Texts
from plainodds.site.markdown import safe_blocks
from plainodds.web.english import unmarked
from plainodds.web.language import Language

OPEN_LINES = 34
"""How much is in view on a phone before the rest folds."""
LINE = 42
"""The letters that a phone has room for."""


@dataclass(frozen=True)
class About:
    opening: Markup
    rest: Markup
    is_english: bool
    """It stands in for a missing translation."""


def about(texts: Texts, language: Language) -> About:
    return _folded(language.pick(texts))


@lru_cache(maxsize=4)  # The languages that a game's file lacks all show the same text.
def _folded(text: str) -> About:
    blocks = safe_blocks(unmarked(text))
    shown = sum(lines <= OPEN_LINES for lines in accumulate(map(_lines, blocks)))
    # A heading folds with what it heads.
    while 0 < shown < len(blocks) and blocks[shown - 1].startswith("<h"):
        shown -= 1
    opening, rest = Markup().join(blocks[:shown]), Markup().join(blocks[shown:])
    return About(opening, rest, is_english=text != unmarked(text))


def _lines(block: Markup) -> int:
    """At most. Each paragraph, item, row and line of code starts a new one."""
    starts = sum(map(str(block).count, ("<p>", "<li>", "<tr>", "<br", "&#10;")))
    return len(block.striptags()) // LINE + max(starts, 1) + 1
