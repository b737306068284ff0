"""A wheel as it is painted. Its radius is 100, and angles go clockwise from the pointer.

The pointer is on the right, so that the text under it is level.
"""

from dataclasses import dataclass
from itertools import accumulate
from math import ceil, cos, pi, sin, tan

from plainodds.families.one_draw.tiers import Tier, tier
from plainodds.kinds.wheel.game import WheelGame
from plainodds.web.language import Language

TEXT_RIM, TEXT_HUB = 93, 22
"""Text runs along the radius, between these."""
LARGEST_TEXT, LETTER_WIDTH = 15, 0.62
USUAL_WIDTH, WIDTH_PER_SEGMENT, LEGIBLE, EASY = 190, 5, 7.5, 10
"""In pixels. A wheel with many segments outgrows a small scene, which then shows a part of it."""


@dataclass(frozen=True)
class Wedge:
    """A segment's shape, pointing right, and how far it is then turned."""

    path: str
    degrees: float
    tier: Tier


@dataclass(frozen=True)
class Writing:
    lines: list[str]
    """Empty where nothing legible fits."""
    size: float


@dataclass(frozen=True)
class Face:
    segments: list[tuple[Wedge, Writing]]
    least_width: int


def wedges(game: WheelGame, mode: int) -> list[Wedge]:
    weights, tickets = game.spec.weights[mode], game.tickets(mode)
    return [
        Wedge(
            path=_path(weight / tickets),
            degrees=round(360 * (end - weight / 2) / tickets, 4),
            tier=tier(game.multiplier(mode, segment)),
        )
        for segment, (weight, end) in enumerate(zip(weights, accumulate(weights), strict=True))
    ]


def face(game: WheelGame, mode: int, show: Language) -> Face:
    weights, labels = game.spec.weights[mode], game.spec.labels[mode]
    width = max(USUAL_WIDTH, WIDTH_PER_SEGMENT * len(weights))
    writings = [
        _writing(
            label=show.pick(labels[segment]) if labels else None,
            prize=show.multiplier(game.multiplier(mode, segment)),
            share=weight / sum(weights),
            least=LEGIBLE * 200 / width,
        )
        for segment, weight in enumerate(weights)
    ]
    # Large writing stays legible on a smaller wheel, which then fits beside the pay table.
    least = min(width, ceil(EASY * 200 / (min(writing.size for writing in writings) or 1)))
    least = max(least, WIDTH_PER_SEGMENT * len(weights))
    return Face(list(zip(wedges(game, mode), writings, strict=True)), least)


def _path(share: float) -> str:
    # Two arcs, since the ends of one that goes nearly all the way round would meet.
    x, y = round(100 * cos(pi * share), 3), round(100 * sin(pi * share), 3)
    return f"M0 0L{x:g} {-y:g}A100 100 0 0 1 100 0A100 100 0 0 1 {x:g} {y:g}Z"


def _writing(label: str | None, prize: str, share: float, least: float) -> Writing:
    """The label and the prize if they fit, or else the prize. Text is never cut."""
    with_label = [[label, prize], [f"{label} {prize}"]] if label else []
    for layouts in (with_label, [[prize]]):
        fitted = [Writing(lines, _size(lines, share)) for lines in layouts]
        if legible := [writing for writing in fitted if writing.size >= least]:
            return max(legible, key=lambda writing: writing.size)
    return Writing([], 0)


def _size(lines: list[str], share: float) -> float:
    """The largest whose inner end still fits between the segment's sides."""
    length = LETTER_WIDTH * max(map(len, lines))
    spread = 2 * tan(pi * min(share, 1 / 4))
    narrowing = TEXT_RIM * spread / (1.3 * len(lines) - 0.3 + length * spread)
    return round(min(LARGEST_TEXT, (TEXT_RIM - TEXT_HUB) / length, narrowing), 1)
