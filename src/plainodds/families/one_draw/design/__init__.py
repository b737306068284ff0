"""Finding the prizes of a one-draw game from what it should return and how it should feel.

The scores are ranked, the goals frame each rank's prize, a curve is laid through the frame, and
the curve is rounded to a grid.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import sqrt

from plainodds.core.design import Draft, Edits, Goals, would_move_other_modes
from plainodds.core.distribution import Distribution, Table
from plainodds.display import exactly
from plainodds.errors import InputError
from plainodds.families.one_draw.design.curve import make_curve
from plainodds.families.one_draw.design.frame import make_frame, too_coarse
from plainodds.families.one_draw.design.grid import NEAR, rescale_to_grid, round_to_grid
from plainodds.families.one_draw.design.ranks import DrawGame, Pays, Ranking, rankings, scores_of
from plainodds.families.one_draw.design.roundness import round_below
from plainodds.families.one_draw.game import Ways

FAR_SHORT = Fraction(1, 100)
"""A return this far short is a reason to rank the scores another way."""


def drafts(game: DrawGame, modes: tuple[int, ...], goals: Goals) -> Iterator[Draft]:
    others = [mode for mode in game.modes if mode not in modes]
    if goals.stated != game.rtp and any(map(game.power, others)):
        raise would_move_other_modes(game.name)
    for score in goals.keep:
        if not any(score in game.scores(mode) for mode in modes):
            raise InputError(f"The score {score} never comes up, so it has no prize to keep.")
    for mode in modes:
        if game.power(mode) and goals.is_only_a_return and goals.stated == goals.rtp:
            yield _following_the_return(game, mode, goals.rtp)
            continue
        if game.prices_each_pick(mode):
            raise InputError(
                f"Mode {game.mode_label(mode)} prices each pick by itself, from the return that "
                "the whole game states. Give --rtp alone, with no --mode."
            )
        try:
            yield _written_out(game, mode, goals)
        except InputError as error:
            raise InputError(f"Mode {game.mode_label(mode)}: {error}") from None


def _following_the_return(game: DrawGame, mode: int, rtp: Fraction) -> Draft:
    """A power keeps its proportions exactly, so only the stated return has to change."""
    spec = replace(game.spec, payout=replace(game.spec.payout, rtp=rtp))
    table = replace(game.pay_table(mode), spec=spec)
    pays = {score: table.multiplier(score) for score in table.scores}
    if game.prices_each_pick(mode):
        best, label = game.ways(mode), game.pick_name(game.default_pick(mode)).label
        notes = [f"These figures are for {label}. Every pick has its own prizes, and that return."]
    else:
        best = max(table.ways.values(), key=lambda ways: _paid(pays, ways).rtp)
        notes = list(_whose(game, mode, best))
    # Writing the power again refuses a game whose modes have no tables of their own.
    return _draft(mode, pays, best, {("mode", mode, "power"): game.power(mode)}, notes)


def _written_out(game: DrawGame, mode: int, goals: Goals) -> Draft:
    before, by_pick = _old_prizes(game, mode), game.pay_table(mode).distinct_ways
    # Where picks differ, the best one is brought to the return, and the others follow it.
    ways = max(by_pick.values(), key=lambda ways: _paid(before, ways).rtp if before else 0)
    rescalable = before and not goals.reshapes and len(ways) == len(before)
    if len(by_pick) > 1 and not rescalable:
        raise _picks_differ()
    if before and goals.is_only_a_return and not game.power(mode):
        shortfall = goals.rtp - _paid(before, ways).rtp
        if 0 <= shortfall <= NEAR:
            notes = ["Its prizes are as they were.", *_whose(game, mode, ways)]
            return _draft(mode, before, ways, {}, notes)

    scores = scores_of(game, mode, ways)
    pays = _best_prizes(game, ways, rankings(scores, before, goals), goals)
    if any(_paid(pays, each).rtp > goals.rtp for each in by_pick.values()):
        raise _picks_differ()

    notes = []
    if scores.disagree_with(pays) and mode in game.spec.better:
        notes.append(
            f'Its prizes keep their old order, which is not that of better = "{scores.better}". '
            "Remove its pays to design it afresh."
        )
    if before and any(pays[score] and not before[score] for score in pays.keys() - goals.keep):
        notes.append("To meet the goals, it pays on scores that paid nothing.")
    notes += [*_not_round(pays, goals), *_whose(game, mode, ways)]
    written = _as_written(game, mode, pays)
    edits: Edits = {("mode", mode, "pays"): written, ("mode", mode, "power"): None}
    return _draft(mode, pays, ways, edits, notes)


def _whose(game: DrawGame, mode: int, ways: Ways) -> Iterator[str]:
    by_pick = game.pay_table(mode).distinct_ways
    if len(by_pick) > 1:
        pick = next(pick for pick, each in by_pick.items() if each == ways)
        yield f"Its figures are for {game.pick_name(pick).label}, which returns most."


def _not_round(pays: Pays, goals: Goals) -> Iterator[str]:
    """A prize that carries most of the return leaves the others too little to make up."""
    asked = {goals.top, *goals.keep.values()}
    score = max(pays, key=lambda score: pays[score])
    top, lower = pays[score], round_below(pays[score])
    if lower != top and top not in asked and not lower % (goals.step or lower):
        yield (
            f"{exactly(top)} is not round, since the return comes first. "
            f"For a round prize that returns less, add --keep {score}={exactly(lower)}."
        )


def _picks_differ() -> InputError:
    return InputError(
        "The odds depend on the pick, so no one table returns the same for all. "
        "Make that choice a mode instead."
    )


def _old_prizes(game: DrawGame, mode: int) -> Pays | None:
    """None for a mode that pays nothing yet."""
    table = game.pay_table(mode)
    if not (table.price.pays or table.price.power):
        return None
    pays = {score: table.multiplier(score) for score in table.scores}
    return pays if any(pays.values()) else None


def _best_prizes(game: DrawGame, ways: Ways, tried: Iterator[Ranking], goals: Goals) -> Pays:
    """Those of the first ranking that meets the goals, or else of the one that comes nearest."""

    def faults(pays: Pays) -> tuple[bool, bool, Fraction, bool]:
        paid = _paid(pays, ways)
        return (
            goals.rtp - paid.rtp > FAR_SHORT,
            goals.top not in (None, paid.top_multiplier),
            abs(paid.chance_above(0) - goals.hit) if goals.hit else Fraction(0),
            not goals.meets_deviation(sqrt(paid.variance)),
        )

    found = []
    for ranking in tried:
        found.append(_prizes(game, ways, ranking, goals))
        if not any(faults(found[-1])):
            break
    return min(found, key=faults)


def _prizes(game: DrawGame, ways: Ways, ranking: Ranking, goals: Goals) -> Pays:
    step = goals.step_under(game.spec.payout, game.name)
    frame = make_frame(ranking, ways, goals, step, game.spec.payout.cap)
    curve = make_curve(frame, ranking.shape, goals.deviation)
    if ranking.shape and not goals.reshapes:
        steps = rescale_to_grid(frame, curve, ranking.shape, goals)
    else:
        steps = round_to_grid(frame, curve, goals, strict=bool(ranking.shape))
    if not any(steps):
        raise too_coarse(step)
    by_rank = zip(ranking.ranks, steps, strict=True)
    return dict(sorted((score, count * step) for rank, count in by_rank for score in rank))


def _as_written(game: DrawGame, mode: int, pays: Pays) -> object:
    """In the form that the author chose. A new one is a list, if its scores have no gap."""
    price = game.pay_table(mode).price
    if price.pays is None:
        return list(pays.values()) if max(pays) + 1 == len(pays) else pays
    named = {*price.pays, *(score for score, prize in pays.items() if prize)}
    if price.listed:
        return [pays.get(score, 0) for score in range(max(named) + 1)]
    return {score: prize for score, prize in pays.items() if score in named}


def _paid(pays: Pays, ways: Ways) -> Table:
    return Distribution.of((pays[score], count) for score, count in ways.items())


def _draft(mode: int, pays: Pays, ways: Ways, edits: Edits, notes: Sequence[str] = ()) -> Draft:
    paid = _paid(pays, ways)
    return Draft(
        mode=mode,
        edits=edits,
        rtp=paid.rtp,
        standard_deviation=sqrt(paid.variance),
        top_multiplier=paid.top_multiplier,
        hit_frequency=paid.chance_above(0),
        pays=dict(pays),
        notes=tuple(notes),
    )
