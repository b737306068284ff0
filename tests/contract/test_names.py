"""Shared code names no kind and asks for no family, so a new one needs no edit outside it."""

import re

from plainodds import kinds
from plainodds.site.assets import PACKAGE

SHARED = [
    path
    for folder in ("core", "web", "analysis", "site", "cli")
    for path in sorted((PACKAGE / folder).rglob("*"))
    if path.suffix in (".py", ".html", ".js", ".css")
]


def telling_apart(names):
    """A kind's name may be an ordinary word, so only its uses as a kind count."""
    as_folder = "|".join(names)
    as_class = "|".join(name.title().replace("_", "") for name in names)
    uses = [
        rf"\bkinds[./]({as_folder})\b",
        rf"\b({as_class})Game\b|\bis({as_class})\b",
        r"""\bkind\)? *([=!]==?|in\b|not in\b) *[("'\[{]""",
        r"\b(hasattr|getattr)\((\w+\.)?game\b",
        r"\b(if|not|and|or|bool\() *[\w.\[\]]+\.(paths|opened)\b",
    ]
    return re.compile("|".join(uses))


def test_a_kind_is_told_from_an_ordinary_word():
    telling = [
        'if game.kind == "slot":',
        'page.game.kind !== "cards"',
        'game.kind in ("slot", "cards")',
        "VideoPokerGame",
        "const isSlot = true",
        "plainodds.kinds.cards.game",
        'hasattr(game, "reels")',
        "if not game.paths:",
        "wins = units if policy.opened else None",
    ]
    innocent = ["a slot in the list", '<ul class="cards">', '"kind": game.kind', "opened=cells"]
    pattern = telling_apart(["slot", "cards", "video_poker"])
    assert list(filter(pattern.search, telling + innocent)) == telling


def test_shared_code_tells_no_kind_or_family_apart():
    assert len(SHARED) > 50
    pattern = telling_apart(kinds.NAMES)
    found = [
        f"{path.relative_to(PACKAGE)}:{number}: {line.strip()}"
        for path in SHARED
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if pattern.search(line)
    ]
    assert not found, "\n".join(found)
