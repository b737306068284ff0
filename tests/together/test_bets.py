"""A set of bets as a policy, held to rounds that are settled one bet and one ticket at a time."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import numpy as np
import pytest

from plainodds import load_game, odds, prove, risk, simulate
from plainodds.errors import FileError, InputError
from plainodds.families.one_draw.together.covering import coverings
from plainodds.families.one_draw.together.joint import Scored, ways_by_total
from tests.cli.running import json_of, refusal_of
from tests.contract.reference import assert_javascript_replays
from tests.helpers import EXAMPLES, ROOT
from tests.test_docs import blocks

ROULETTE, SIC_BO = load_game("roulette"), load_game(EXAMPLES / "sic-bo.toml")
POWERS = load_game("""kind = "dice"
together = true
dice = { count = 2, faces = 5 }
payout = { rtp = 0.95 }
mode = [
  { name = "Odds 2:1", score = "total", power = 2 },
  { score = "total < pick", power = 1, each_pick = true },
  { score = "count(pick)", pays = [0, "1/3", 7] },
]
""")
GAMES = pytest.mark.parametrize("game", [ROULETTE, SIC_BO, POWERS], ids=lambda game: game.name)


def some_sets(game, count=6):
    rng, spots = Random(1), game.spots()
    for size in [1, len(spots), *(rng.randint(2, 8) for _ in range(count))]:
        yield {spot: rng.randint(1, 99) for spot in sorted(rng.sample(spots, size))}


def paid(game, bets, ticket):
    result = game.result(1, ticket)
    back = sum(n * game.settle(mode, result, pick).multiplier for (mode, pick), n in bets.items())
    return back / sum(bets.values())


@GAMES
def test_the_joint_distribution_is_that_of_real_rounds(game):
    proofs = prove(game)
    for bets in some_sets(game):
        stated = game.bets_policy(bets).table
        assert stated.ways == Counter(paid(game, bets, t) for t in range(game.tickets(1)))
        assert min(p.lowest for p in proofs) <= stated.rtp <= max(p.highest for p in proofs)


@GAMES
def test_javascript_settles_a_set_as_python_does(game):
    playthroughs = [
        (
            {"kind": game.kind, "ticket": ticket, "bets": [[*spot, n] for spot, n in bets.items()]},
            [str(paid(game, bets, ticket)), str(game.bets_policy(bets).table.profit_chance)],
        )
        for bets in some_sets(game, count=2)
        for ticket in (0, 7, game.tickets(1) - 1)
    ]
    assert_javascript_replays(game, playthroughs, ROOT / "tests/together/replay.js")


def test_the_sic_bo_table_pays_as_its_rules_read():
    totals = dict(zip(range(4, 11), (61, 31, 18, 13, 9, 7, 7), strict=True))
    for dice in product(range(1, 7), repeat=3):
        total, faces = sum(dice), Counter(dice)
        right = {f"Single:{face}": count + 1 for face, count in faces.items()}
        right |= {f"Double:{face}": 11 for face, count in faces.items() if count > 1}
        right |= {f"{a} and {b}": 6 for a in faces for b in faces if a < b}
        if len(faces) == 1:
            right |= {"Any triple": 31, f"Triple:{dice[0]}": 181}
        else:
            right |= {"Big" if total > 10 else "Small": 2, "Odd" if total % 2 else "Even": 2}
        if 3 < total < 18:
            right[f"Total {total}"] = totals[min(total, 21 - total)]
        settled = {s: SIC_BO.settle(s.mode, dice, s.pick).multiplier for s in SIC_BO.spots()}
        assert {SIC_BO.spot_label(spot): n for spot, n in settled.items() if n} == right
    assert len(SIC_BO.spots()) == 52


def test_draws_in_blocks_are_counted_by_their_weights():
    blocks = [
        Scored([np.array([0, 9]), np.array([1, 0])], np.array([2**60 + 1, 3])),
        Scored([np.array([9]), np.array([1])], np.array([5])),
    ]
    returns = [{0: Fraction(0), 9: Fraction(1, 3)}, {0: Fraction(0), 1: Fraction(1, 3)}]
    assert ways_by_total(blocks, returns) == {Fraction(1, 3): 2**60 + 4, Fraction(2, 3): 5}


def test_the_command_gives_the_exact_outcomes():
    answer = json_of("odds", "roulette", "--bet", "Red=10", "--bet", "Straight:17=5")
    assert (answer["rtp"], answer["stake"], answer["key"]) == ("36/37", 15, "1=10,3:17=5")
    outcomes = [(each["chance"], each["multiplier"]) for each in answer["outcomes"]]
    assert outcomes == [("18/37", "0"), ("18/37", "4/3"), ("1/37", "12")]
    assert json_of("odds", "roulette", "--policy", answer["key"]) == answer


@pytest.mark.parametrize(
    "bets",
    [
        {"Red": 10, "Straight:17": 5},
        [" straight : 17 = 5", "RED=4", "1=6"],
        ["লাল=১০", "একক:১৭=৫"],
        iter(["3:17=5", "1=10"]),
        {1: np.int64(10), "3:17": "5"},
    ],
)
def test_a_set_is_the_same_however_it_is_typed(bets):
    assert odds(ROULETTE, bets=bets).label == "Red=10 + Straight:17=5"


def test_a_name_may_hold_a_colon():
    assert odds(POWERS, bets="Odds 2:1=10").key == "1=10"


def test_a_sample_pays_every_bet_on_the_same_draw():
    """Drawn apart, these bets would now and then all win or all lose."""
    hedged = {"Red": 18, "Black": 18, "Straight:0": 1}
    (run,) = simulate(ROULETTE, bets=hedged, rounds=1001, seed=1).runs
    assert run.measured_rtp == pytest.approx(36 / 37, abs=1e-9)
    (run,) = simulate(SIC_BO, bets={"Big": 10, "Single:2": 5}, rounds=10**6, seed=1).runs
    assert run.exact_rtp == (10 * Fraction(35, 36) + 5 * Fraction(199, 216)) / 15
    assert 0 < abs(run.distance) < 4


def test_a_sitting_stakes_the_whole_set():
    sitting = risk(ROULETTE, bets={"Red": 18, "Black": 18, "Straight:0": 1}, rounds=100)
    assert (sitting.stake, set(sitting.quantiles.values())) == (37, {900})


def test_covering_more_pockets_changes_the_swing_and_not_the_return():
    found = coverings(ROULETTE, tuple(spot for spot in ROULETTE.spots() if spot.mode == 3))
    assert [len(each.spots) for each in found] == [1, 6, 18, 30, 37]
    for each in found:
        chance = Fraction(len(each.spots), 37)
        assert each.paid.rtp == Fraction(36, 37)
        assert each.paid.variance == Fraction(36, 37) ** 2 * (1 - chance) / chance


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (["--bet", "Red"], "A bet is NAME=COINS"),
        (["--bet", "Red=0"], "whole number from 1"),
        (["--bet", "Red=2.5"], "whole number from 1"),
        (["--bet", "Red=1,000"], "whole number from 1"),
        (["--bet", "Green=5"], "has no mode Green"),
        (["--bet", "Straight=5"], "needs a pick, as in Straight:0=10"),
        (["--bet", "Straight:37=5"], "The bet 'Straight' has no pick '37'. Its picks are 0-36"),
        (["--bet", "Straight:x=5"], "has no pick 'x'"),
        (["--bet", "Red:1=5"], "The bet 'Red' has no pick '1'. There is nothing to pick"),
        (["--bet", "1=1000000000", "--bet", "2=1"], "the limit is 1,000,000,000"),
        (["--bet", "Red=5", "--mode", "Black"], "Leave the mode out"),
        (["--bet", "Red=5", "--pick", "1"], "Give just one"),
    ],
)
def test_a_bad_bet_gets_one_clear_error(options, problem):
    assert problem in " ".join(refusal_of("odds", "roulette", *options).split())


def test_bets_need_together_which_changes_the_hash():
    alone = load_game(SIC_BO.file_text.replace("together = true", ""))
    assert alone.spec.rules_hash != SIC_BO.spec.rules_hash
    assert (alone.bundle, SIC_BO.bundle) == ("dice", "dice-together")
    with pytest.raises(InputError, match="add together = true"):
        odds(alone, bets={"Big": 5})


def test_a_table_with_too_many_spots_is_refused():
    modes = [{"score": "x[0] == pick", "pays": [0, 90]}] * 3
    with pytest.raises(FileError, match="need 300 spots"):
        load_game(
            {"kind": "dice", "together": True, "dice": {"count": 1, "faces": 100}, "mode": modes}
        )


def test_a_set_with_too_many_outcomes_is_refused():
    scores, returns = np.indices((300, 300)).reshape(2, -1), {n: Fraction(n) for n in range(300)}
    with pytest.raises(InputError, match="more than 50,000 ways"):
        ways_by_total([Scored(scores, np.ones(90_000, np.int64))], [returns, returns])


def test_the_manuals_table_takes_bets():
    (text,) = (code for language, code in blocks("docs/bets.md") if language == "toml")
    assert odds(load_game(text), bets={"Seven": 6, "Double:6": 36}).rtp * 42 == Fraction("39.7")
