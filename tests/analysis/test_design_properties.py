"""What holds of every design, over generated games."""

from fractions import Fraction
from operator import mul
from random import Random

import pytest

from plainodds import design
from tests.analysis.designing import figures, generated, is_round

TESTS = ("total > 5", "4 <= total <= 10 and alike < 3", "total if x[0] == x[1] else 0")
GOALS = {"top": [5, 50, 1000], "hit": [0.1, 0.5, 1], "deviation": [0.5, 2, 6], "step": [0.1, 0.001]}


def some_return(rng):
    return Fraction(rng.randint(850, 990), 1000)


@pytest.mark.parametrize("seed", range(40))
def test_a_new_table_is_fair_to_the_score_and_never_over_the_return(seed):
    rng = Random(seed)
    game, table, ways = generated(rng)
    if better := rng.choice([None, None, "higher", "lower", "rarer"]):
        table["better"] = better
    goals = {name: rng.choice(values) for name, values in GOALS.items() if rng.random() < 0.3}
    rtp = some_return(rng)
    (mode,) = design(game, rtp, **goals).modes
    pays, step = mode.pays, Fraction(str(goals.get("step", 0.01)))

    assert figures(list(ways.values()), list(pays.values()))[0] == mode.rtp
    assert rtp - step < mode.rtp <= rtp
    assert not any(prize % step for prize in pays.values())
    formula = table.get("score")
    if formula in TESTS and better != "lower":
        assert pays[0] == 0
        del pays[0]
    counts = game["kind"] == "keno" or formula in ("count(6)", *TESTS[:2])
    merits = {"higher": lambda s: s, "lower": lambda s: -s, "rarer": lambda s: -ways[s]}
    merit = merits[better or ("higher" if counts else "rarer")]
    assert all(pays[a] <= pays[b] for a in pays for b in pays if merit(a) < merit(b))
    if not goals and len(set(pays.values())) > 3:
        assert all(map(is_round, pays.values()))


@pytest.mark.parametrize("seed", range(40))
def test_rescaling_keeps_zeros_order_and_proportions(seed):
    rng = Random(seed)
    game, table, ways = generated(rng)
    # Any prizes will do, in any order, if rare scores tend to have the large ones.
    worth = {score: (sum(ways.values()) / count) ** 0.4 for score, count in ways.items()}
    old = {score: rng.choice([0, 1, 2, 3]) * round(worth[score]) for score in ways}
    old[max(ways, key=ways.get)] = 1
    table["pays"] = old
    rtp = some_return(rng)
    scale = rtp / figures(list(ways.values()), list(old.values()))[0]
    (mode,) = design(game, rtp).modes
    new = mode.pays

    assert rtp - Fraction(1, 100) < figures(list(ways.values()), list(new.values()))[0] <= rtp
    for score in ways:
        assert (new[score] == 0) == (old[score] == 0)
        assert new[score] == pytest.approx(old[score] * scale, rel=0.081, abs=0.01)
        assert all((new[score] < new[other]) == (old[score] < old[other]) for other in ways)


@pytest.mark.parametrize("seed", range(15))
def test_no_floor_of_a_tower_returns_more_than_is_asked(seed):
    rng = Random(seed)
    doors, floors = rng.randint(2, 6), rng.randint(1, 12)
    traps = rng.randint(1, doors - 1)
    chances = [Fraction(doors - traps, doors) ** floor for floor in range(1, floors + 1)]
    old = [Fraction(int(rng.randint(95, 99) / chance), 100) for chance in chances]
    table = {"floors": floors, "doors": doors, "traps": traps, "pays": old}
    rtp = some_return(rng)
    (mode,) = design({"kind": "tower", "mode": [table]}, rtp).modes
    new = list(mode.pays.values())

    scale = rtp / max(map(mul, old, chances))
    assert rtp - Fraction(1, 100) < max(map(mul, new, chances)) == mode.rtp <= rtp
    assert new == pytest.approx([prize * scale for prize in old], rel=0.011)
