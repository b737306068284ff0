"""Shared code names no kind, so a new kind needs no edit outside its folder."""

import re

import pytest

from plainodds import kinds
from tests.helpers import ROOT

PACKAGE = ROOT / "src/plainodds"
SHARED = [
    path
    for folder in ("analysis", "site", "cli")
    for path in sorted((PACKAGE / folder).rglob("*"))
    if path.suffix in (".py", ".html", ".js", ".css")
]
# A word is also what a sentence is made of, so only its use as a name counts.
ORDINARY = {
    "word": r"""["'`]word["'`/]|kinds[./]word|\bWord[A-Z]|(?i:\bword[ _-](game|mode|kind))"""
    r"|(?<![\w)\]])[.#]word\b|\.word\b(?!-)"
}
# The public option --word and argument `word=` are handed to the game unread.
HANDED_ON = re.compile(r'"word": word\b')


def naming(kind):
    """The kind as a word, or as a part of a name such as MinesGame, isMines or mines_data."""
    anywhere = rf"(?<![A-Za-z])(?i:{kind})(?![a-z])|(?<=[a-z]){kind.title()}(?![a-z])"
    return re.compile(ORDINARY.get(kind, anywhere))


@pytest.mark.parametrize(
    ("kind", "naming_it", "innocent"),
    [
        ("mines", ["MinesGame", "isMines", "_mines_data", ".mines {"], ["determines", "a mine"]),
        (
            "word",
            ['kind == "word"', "WordGame", "a word game", ".word {", "entry.word"],
            ["word-break: break-word", '"--word"', "odds(word=word)", "in a word.", "password"],
        ),
    ],
)
def test_a_kind_is_told_from_an_ordinary_word(kind, naming_it, innocent):
    assert list(filter(naming(kind).search, naming_it + innocent)) == naming_it


@pytest.mark.parametrize("kind", kinds.NAMES)
def test_shared_code_does_not_name(kind):
    assert len(SHARED) > 50
    found = [
        f"{path.relative_to(PACKAGE)}:{number}: {line.strip()}"
        for path in SHARED
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if naming(kind).search(HANDED_ON.sub("", line))
    ]
    assert not found, "\n".join(found)
