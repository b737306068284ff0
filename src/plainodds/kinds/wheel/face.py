"""A wheel as it is painted. Its segments have radius 100, and angles go clockwise from the pointer.

The pointer is on the right, so that the text under it is level.
"""

from dataclasses import dataclass
from itertools import accumulate
from math import cos, pi, sin

from plainodds.families.one_draw.tiers import Tier, tier
from plainodds.kinds.wheel.colours import ink_on
from plainodds.kinds.wheel.game import WheelGame
from plainodds.kinds.wheel.writing import Writing, writing
from plainodds.web.language import Language

DIAMETER, PIN_RADIUS, LARGEST_NUMBER = 232, 111, 9.5
"""Of the whole wheel, whose rim has a pin between each two segments, and their numbers."""
USUAL_WIDTH, WIDTH_PER_SEGMENT, LEGIBLE = 215, 5, 7.5
"""In pixels. Once it has stopped, a wheel with many segments outgrows a small scene."""


@dataclass(frozen=True)
class Wedge:
    """A segment's shape, pointing right, and how far it is then turned."""

    path: str
    degrees: float
    tier: Tier
    colour: str
    """Empty where its tier paints it."""

    @property
    def ink(self) -> str:
        return ink_on(self.colour)


@dataclass(frozen=True)
class Segment:
    number: int
    wedge: Wedge
    writing: Writing
    number_size: float
    """Zero where its number is not painted."""


@dataclass(frozen=True)
class Face:
    segments: list[Segment]
    pins: str
    """A path of dots."""
    least_width: int


def goes_by_labels(game: WheelGame, mode: int) -> bool:
    """Under `power` the score is a number to reckon with, so a segment goes by its number."""
    return bool(game.spec.labels[mode]) and not game.power(mode)


def wedges(game: WheelGame, mode: int) -> list[Wedge]:
    weights, tickets = game.spec.weights[mode], game.tickets(mode)
    return [
        Wedge(
            path=_path(weight / tickets),
            degrees=round(360 * (end - weight / 2) / tickets, 4),
            tier=tier(game.multiplier(mode, segment)),
            colour=game.spec.colours[mode][segment],
        )
        for segment, (weight, end) in enumerate(zip(weights, accumulate(weights), strict=True))
    ]


def face(game: WheelGame, mode: int, show: Language) -> Face:
    weights, labels = game.spec.weights[mode], game.spec.labels[mode]
    tickets, crowded_width = game.tickets(mode), WIDTH_PER_SEGMENT * len(weights)
    # Only a wheel that could not be read on a phone is enlarged. Any other stays whole.
    least_width = crowded_width if crowded_width > USUAL_WIDTH else 0
    least_size = LEGIBLE * DIAMETER / max(USUAL_WIDTH, least_width)

    segments = []
    for number, wedge in enumerate(wedges(game, mode)):
        share = weights[number] / tickets
        label = show.pick(labels[number]) if labels else None
        prize = show.multiplier(game.multiplier(mode, number))
        number_size = round(min(LARGEST_NUMBER, 0.85 * 2 * pi * 100 * share), 1)
        if number_size < least_size or goes_by_labels(game, mode):
            number_size = 0
        written = writing(label, prize, share, least_size)
        segments.append(Segment(number, wedge, written, number_size))
    pins = "".join(_pin(end / tickets) for end in accumulate(weights))
    return Face(segments, pins, least_width)


def _path(share: float) -> str:
    # Two arcs, since the ends of one that goes nearly all the way round would meet.
    x, y = round(100 * cos(pi * share), 3), round(100 * sin(pi * share), 3)
    return f"M0 0L{x:g} {-y:g}A100 100 0 0 1 100 0A100 100 0 0 1 {x:g} {y:g}Z"


def _pin(turn: float) -> str:
    return f"M{PIN_RADIUS * cos(2 * pi * turn):.1f} {PIN_RADIUS * sin(2 * pi * turn):.1f}h0"
