"""What a roulette's page is rendered from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin

from plainodds.families.one_draw.game import Pick
from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.families.one_draw.together.bets import Spot
from plainodds.families.one_draw.together.page import Area, areas, with_table
from plainodds.kinds.roulette.game import RouletteGame
from plainodds.kinds.roulette.wheel import Wheel
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=3200, gap_ms=1400)
_MOST_OUTSIDE, _MOST_OUTSIDE_PICKS = 12, 3
_FEW_OUTSIDE, _FEW_NUMBERS = 4, 15
_MOST_LISTED = 5
_RIM = 80
"""How far the pockets reach from the middle of a wheel whose bowl has a radius of 100."""


@dataclass(frozen=True)
class Face:
    """What the picture of a wheel needs."""

    wheel: Wheel
    wedge: str
    """The outline of the pocket at the top."""
    font_size: int


@dataclass(frozen=True)
class RouletteView:
    face: Face
    outside: Sequence[int]
    """The modes that stand beside the wheel."""
    straight: int | None
    """The mode whose spots are the table's numbers."""
    others: Sequence[Area]
    texts: Mapping[int, str]
    traits: Sequence[str]
    """The classes by which style.css fits the layout to this table."""


def face(wheel: Wheel) -> Face:
    half = pi / len(wheel.pockets)
    across, up = round(_RIM * sin(half), 1), round(_RIM * cos(half), 1)
    wedge = f"M0 0-{across}-{up}A{_RIM} {_RIM} 0 0 1 {across}-{up}z"
    return Face(wheel, wedge, font_size=min(14, round(1.2 * across)))


def page(game: RouletteGame, show: Language) -> KindPage:
    _, spec = show.gettext, game.spec
    pockets = spec.wheel.pockets
    one_bet = draw_page(
        game,
        show,
        compiled={
            "pockets": [pocket.value for pocket in pockets],
            "colours": "".join(pocket.colour[0] for pocket in pockets),
            "zeros": {pocket.value: pocket.label for pocket in spec.wheel.zeros},
            # A slow phone could not run every formula on every pocket as the page opens.
            "printed": _printed_spots(game),
            "formulas": {mode: each.tree.as_json() for mode, each in spec.formulas.items()},
        },
        messages={
            "drawing": _("The ball is rolling…"),
            "pocket-r": _("{number}, red"),
            "pocket-b": _("{number}, black"),
            "pocket-g": _("{number}, green"),
            "more-bets": show.plural("and {count} more bet", "and {count} more bets"),
            "no-result": _("The wheel is waiting for the ball."),
        },
        action=_("Spin"),
        pace=PACE,
        view=_view(game, show),
    )
    # Bets on single pockets never overlap, so each one more covers more of the wheel.
    straight = [Spot(mode, pick) for mode in spec.pocket_modes[:1] for pick in game.picks(mode)]
    return with_table(one_bet, game, show, straight)


@lru_cache(maxsize=1)  # A game is rendered in all its languages in a row.
def _printed_spots(game: RouletteGame) -> dict[int, list[str]]:
    return {mode: [_printed(game, mode, pick) for pick in game.picks(mode)] for mode in game.modes}


def _printed(game: RouletteGame, mode: int, pick: Pick) -> str:
    """The pockets of a spot, as in "0, 2", "13–24" or "1…34". Failing that, its pick."""
    wheel = game.spec.wheel
    covered = [each for each in wheel.by_value.values() if game.score(mode, (each.value,), pick)]
    labels = [pocket.label for pocket in covered]
    steps = {after.value - before.value for before, after in pairwise(covered)}
    if steps == {1} and len(labels) > 2:
        return f"{labels[0]}–{labels[-1]}"
    if len(labels) <= _MOST_LISTED:
        return ", ".join(labels)
    if not pick:
        return ""
    return f"{labels[0]}…{labels[-1]}" if len(steps) == 1 else str(pick[0])


def _view(game: RouletteGame, show: Language) -> RouletteView:
    straight = next(iter(game.spec.pocket_modes), None)
    outside, room = [], _MOST_OUTSIDE
    for mode in game.modes:
        spots = len(game.picks(mode))
        if mode != straight and spots <= min(_MOST_OUTSIDE_PICKS, room):
            outside.append(mode)
            room -= spots
    others = areas(game, (mode for mode in game.modes if mode not in (straight, *outside)))
    texts = {mode: show.pick(text) for mode, text in game.spec.mode_texts.items()}
    wheel = game.spec.wheel
    traits = {
        "with-more": others,
        "few-outside": _MOST_OUTSIDE - room <= _FEW_OUTSIDE,
        "few-numbers": len(wheel.pockets) - len(wheel.zeros) <= _FEW_NUMBERS,
        "no-numbers": not straight,
    }
    held = [trait for trait, holds in traits.items() if holds]
    return RouletteView(face(wheel), outside, straight, others, texts, held)
