"""The page of a one-draw game. A kind's page.py calls `draw_page`."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from plainodds.families.one_draw import messages as says
from plainodds.families.one_draw.game import OneDrawGame
from plainodds.families.one_draw.spec import OneDrawSpec
from plainodds.web.kind_page import KindPage, name_modes
from plainodds.web.language import Language, Message

AnyOneDraw = OneDrawGame[OneDrawSpec]
ScoreNames = Mapping[int, str]

_LONGEST_LIST = 24
"""The characters that the line of winning scores has for them."""
_MOST_TICKETS_SHOWN = 10**6
"""With more tickets than this, a prize's ways are too long for the pay table."""


@dataclass(frozen=True)
class Pace:
    draw_ms: int
    gap_ms: int
    series: int = 10


@dataclass(frozen=True)
class DrawView:
    """What the family's template shows."""

    action: str
    series: int
    score_heading: str
    winners: Mapping[int, str]
    """By mode, which scores beat the stake."""
    has_formula: bool
    has_picks: bool
    has_ladder: bool
    """The prizes stand over the scene even while Show odds is off."""
    has_few_tickets: bool


def draw_page(
    game: AnyOneDraw,
    show: Language,
    *,
    compiled: Mapping[str, object],
    messages: Mapping[str, Message],
    action: str,
    pace: Pace,
    mode_names: Mapping[int, str] | None = None,
    score_heading: str | None = None,
    score_names: Mapping[int, ScoreNames] | None = None,
    score_units: Mapping[int, str] | None = None,
    winners: Mapping[int, str] | None = None,
    has_ladder: bool = False,
    view: object = None,
) -> KindPage:
    """`action` labels the main button, and `messages` has "ready". All mappings go by mode.

    A score goes by the file's name for it, or else by the kind's. Any other is worded by the
    message "score", or by "score-UNIT" in a mode that has a unit. A kind whose scene does not
    show its prizes asks for a ladder.
    """
    _, units = show.gettext, score_units or {}
    names = {mode: _names(game, mode, show, score_names or {}) for mode in game.modes}
    powers = [_shared_power(game, mode) for mode in game.modes]
    family = DrawView(
        action=action,
        series=pace.series,
        score_heading=score_heading or _("Score"),
        winners=winners or {m: _winners(game, m, show, bool(names[m])) for m in game.modes},
        has_formula=any(powers),
        has_picks=any(map(game.default_pick, game.modes)),
        has_ladder=has_ladder,
        has_few_tickets=max(map(game.tickets, game.modes)) <= _MOST_TICKETS_SHOWN,
    )
    said = says.messages(show) | (says.picking(show) if family.has_picks else {})
    for power in powers:
        said |= says.why_raised(show, power) if power else says.why_listed(show)
    of_the_family = {
        "pace": {"drawMs": pace.draw_ms, "gapMs": pace.gap_ms, "series": pace.series},
        "modes": {m: _compiled(game, m, show, names[m], units.get(m)) for m in game.modes},
    }
    auto = _("Auto ×{draws}").format(draws=show.whole(pace.series))
    return KindPage(
        compiled={**of_the_family, **compiled},
        messages={**said, **messages},
        mode_names=name_modes(game, show, mode_names),
        hotkeys={"S": action, "A": auto, "X": _("Stop next draws")},
        values={"draws": family, "view": view},
    )


def winning_scores(game: AnyOneDraw, mode: int) -> list[int]:
    return [score for score in game.scores(mode) if game.multiplier(mode, score) > 1]


def _shared_power(game: AnyOneDraw, mode: int) -> int | None:
    """Prizes that change with the pick are told by their chances, as those of a table are."""
    return None if game.prices_each_pick(mode) else game.power(mode)


def _names(
    game: AnyOneDraw, mode: int, show: Language, of_the_kind: Mapping[int, ScoreNames]
) -> ScoreNames:
    in_file = game.spec.score_names.get(mode, {})
    return {**of_the_kind.get(mode, {}), **{s: show.pick(name) for s, name in in_file.items()}}


def _winners(game: AnyOneDraw, mode: int, show: Language, is_named: bool) -> str:
    _, scores = show.gettext, winning_scores(game, mode)
    if game.prices_each_pick(mode):
        return _("The chance of beating the stake depends on your pick.")
    if not scores:
        return _("No result beats the stake in this mode.")
    is_top = len(scores) > 1 and tuple(scores) == game.scores(mode)[-len(scores) :]
    if is_top and not is_named:
        return _("A score of {score} or more beats the stake.").format(score=show.whole(scores[0]))
    if not is_named and len(show.any_of(scores)) <= _LONGEST_LIST:
        return _("A score of {scores} beats the stake.").format(scores=show.any_of(scores))
    if len(game.pay_table(mode).distinct_ways) > 1:
        return _("The chance of beating the stake depends on your pick.")
    chance = show.chance(game.policy(mode).table.chance_above(1), 1)
    return _("The chance of beating the stake is {chance}.").format(chance=chance)


def _compiled(
    game: AnyOneDraw, mode: int, show: Language, names: ScoreNames, unit: str | None
) -> dict[str, object]:
    usual, by_pick = game.ways(mode), game.pay_table(mode).ways
    unusual = {",".join(map(str, pick)): ways for pick, ways in by_pick.items() if ways != usual}
    compiled: dict[str, object] = {
        "tickets": str(game.tickets(mode)),
        "prizes": {score: str(game.multiplier(mode, score)) for score in game.scores(mode)},
        "ways": {
            pick: {score: str(count) for score, count in ways.items()}
            for pick, ways in {"": usual, **unusual}.items()
        },
        "pick": game.default_pick(mode),
    }
    if names:
        compiled["names"] = names
    if unit:
        compiled["unit"] = unit
    if game.prices_each_pick(mode):
        compiled["prizesByPick"] = {
            ",".join(map(str, pick)): {s: str(game.multiplier(mode, s, pick)) for s in ways}
            for pick, ways in by_pick.items()
        }
    if power := _shared_power(game, mode):
        rtp, mean = game.rtp or Fraction(1), game.mean(mode)
        compiled["formula"] = {
            "power": power,
            "mean": show.exact(mean),
            "rtp": show.exact(rtp),
            "unit": str(rtp / mean),
        }
    return compiled
