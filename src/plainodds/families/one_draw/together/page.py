"""The page of a game with several bets on one draw. A kind's page.py calls `with_table`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import NamedTuple

from plainodds.families.one_draw.messages import picking
from plainodds.families.one_draw.together.bets import Spot, bets_key
from plainodds.families.one_draw.together.covering import AnyTogether, Covering, coverings
from plainodds.families.one_draw.together.messages import messages
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

_MOST_LINES = 8


@dataclass(frozen=True)
class Area:
    """Spots that lie side by side."""

    modes: Sequence[int]
    is_headed: bool
    """It has the picks of one mode, whose name stands over them."""


class Line(NamedTuple):
    """A prize and its chance, or a range of them."""

    chance: str
    pays: str


@dataclass(frozen=True)
class Offer:
    """What a mode offers."""

    gains: Line
    """All its prizes above the stake, as its spots print them."""
    lines: Sequence[Line]
    """Each prize, if they are few and the same for every pick."""
    rtp: str
    picks_differ: bool


@dataclass(frozen=True)
class TableView:
    areas: Sequence[Area]
    offers: Mapping[int, Offer]
    coverings: Callable[[], Sequence[Covering]]
    """Only the guide asks for them."""
    example: list[str]
    """The options of a command that lays two bets."""


def with_table(
    page: KindPage, game: AnyTogether, show: Language, covered: Sequence[Spot] = ()
) -> KindPage:
    """A one-draw page, made into a table if the game's modes are played together.

    `covered` are the spots over which its guide spreads a stake, if the kind knows the best ones.
    """
    if not game.spec.together:
        return page
    _ = show.gettext
    picks = {
        mode: [number for (number,) in game.picks(mode)]
        for mode in game.modes
        if game.default_pick(mode)
    }
    said = {key: text for key, text in page.messages.items() if key not in picking(show)}
    spots = game.spots()
    example = bets_key(dict(zip(spots, (10, 5), strict=False)))
    view = TableView(
        areas=areas(game, game.modes),
        offers={mode: _offer(game, mode, show) for mode in game.modes},
        coverings=partial(coverings, game, tuple(covered)),
        example=[f"--bet {bet}" for bet in example.split(",")],
    )
    return replace(
        page,
        compiled={**page.compiled, "picks": picks},
        messages={**said, **messages(show)},
        hotkeys={**page.hotkeys, "Z": _("Undo"), "C": _("Clear"), "R": _("Repeat")},
        values={**page.values, "table": view},
    )


def areas(game: AnyTogether, modes: Iterable[int]) -> list[Area]:
    """In the file's order. A mode with picks has its own, and those between share one."""
    runs = groupby(modes, key=lambda mode: mode if game.default_pick(mode) else None)
    return [Area(list(run), is_headed=bool(picked)) for picked, run in runs]


def _offer(game: AnyTogether, mode: int, show: Language) -> Offer:
    tables = [policy.table for policy in game.policies(mode)]
    prizes = sorted({paid for table in tables for paid in table.ways if paid}) or [Fraction(0)]
    printed = [paid for paid in prizes if paid > 1] or prizes
    chances = sorted(table.profit_chance or table.hit_frequency for table in tables)
    gains = Line(
        _ends([show.chance(each, 2) for each in chances]),
        _ends([show.multiplier(each) for each in printed]),
    )
    lines = [gains]
    if len(tables) == 1 and len(prizes) <= _MOST_LINES:
        lines = [
            Line(show.chance(tables[0].chance_of(paid), 2), show.multiplier(paid))
            for paid in reversed(prizes)
        ]
    returns = [show.short_rate(each) for each in sorted(table.rtp for table in tables)]
    return Offer(gains, lines, _ends(returns), picks_differ=len(tables) > 1)


def _ends(rising: Sequence[str]) -> str:
    return "–".join(dict.fromkeys((rising[0], rising[-1])))
