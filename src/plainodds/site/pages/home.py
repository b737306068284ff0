"""What the home page is rendered from: the games, in the order and groups that it shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from plainodds.catalogue import builtin_files
from plainodds.site.pages.evidence import Evidence

MOST_UNGROUPED = 6
"""So few games are one list, with no headings."""
MOST_CARDS = 8
"""A larger group shows a few cards, and folds its other games away."""
CARDS_BEFORE_FOLDS = 4


@dataclass(frozen=True)
class Group:
    heading: str
    cards: list[Evidence]
    folds: dict[str, list[Evidence]]
    """The games that get a line instead of a card, by their kind."""


def home_values(games: Sequence[Evidence], group_of: Callable[[str], str]) -> dict[str, Any]:
    """`group_of` gives the heading that a kind asks to stand under."""
    by_name = {evidence.game.name: evidence for evidence in games}
    first = [by_name.pop(name) for name in builtin_files() if name in by_name]
    if len(games) <= MOST_UNGROUPED:
        return {"first": [*first, *by_name.values()], "groups": []}
    members: dict[str, list[Evidence]] = {}
    for evidence in by_name.values():
        members.setdefault(group_of(evidence.game.kind), []).append(evidence)
    return {"first": first, "groups": [_group(*pair) for pair in members.items()]}


def _group(heading: str, games: list[Evidence]) -> Group:
    shown = MOST_CARDS if len(games) <= MOST_CARDS else CARDS_BEFORE_FOLDS
    folds: dict[str, list[Evidence]] = {}
    for evidence in games[shown:]:
        folds.setdefault(evidence.game.kind, []).append(evidence)
    return Group(heading, games[:shown], folds)
