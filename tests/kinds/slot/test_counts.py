"""Both counts, the code of a real spin and the sampler, held to published games and brute force."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import numpy as np
import pytest
from scipy.stats import binomtest

from plainodds import load_game, simulate
from plainodds.errors import FileError
from plainodds.kinds.slot import spin
from plainodds.kinds.slot.counts import automata, pairs, whole
from tests.kinds.slot import brute_force
from tests.kinds.slot.games import PUBLISHED, TINY, published, slot_game, small_slot

# The return that the source gives, in percent. Then the exact return, the deviation, and the
# chances of a hit, of a prize below the stake and of free spins.
FIGURES = {
    "21-bell": ("94.45", "1889/2000", 5.75160149, "1073/8000", "0", "0"),
    "atkins-diet": (
        *("97.046", "60651793523489/62498132721664", 4.37312538),
        *("15537869/33554432", "8633603/33554432", "93825/8388608"),
    ),
    "spellcast": (
        *("95.077448", "2702968507109/2842912353699", 5.14388336),
        *("668399/1449459", "3492869/13045131", "1051/161051"),
    ),
    "africansimba": (
        *("95.589483", "29639694/31007275", 5.5460429),
        *("383683/1279200", "528319/4157400", "27/8200"),
    ),
}


@pytest.mark.parametrize("name", FIGURES)
def test_a_published_game_has_its_published_figures(name):
    percent, rtp, deviation, *chances = FIGURES[name]
    game = published(name)
    policy, proof = game.policy(), game.prove()
    assert (proof.verdict, proof.highest) == ("exact", Fraction(rtp))
    assert round(100 * proof.highest, len(percent.partition(".")[2])) == Fraction(percent)
    assert sqrt(policy.distribution.variance) == pytest.approx(deviation, abs=1e-8)
    found = [policy.distribution.hit_frequency, *policy.chances.values()]
    assert found == list(map(Fraction, chances))
    assert sum(row.rtp for row in game.prizes()) == proof.highest
    assert abs(simulate(game, rounds=200_000, seed=1).runs[0].distance) < 4


@pytest.mark.parametrize("seed", range(24))
def test_a_small_game_is_counted_and_paid_as_brute_force_says(seed):
    slot = small_slot(seed)
    game = slot_game(slot)
    machine, strips = game.spec.machine, game.spec.strips[1]
    counted = {(each.multiplier, each.spins): each.chance for each in game.odds(1).outcomes}
    assert counted == brute_force.chances(slot, slot["reels"])
    for stops in product(*(range(len(strip)) for strip in strips)):
        paid = spin.spin(machine, strips, stops)
        expected = brute_force.spin(slot, slot["reels"], stops)
        assert (machine.multiplier(paid.units), paid.spins) == expected

    stated = game.policy().distribution
    assert (stated.rtp, stated.variance) == pytest.approx(brute_force.moments(slot), abs=1e-9)
    assert float(stated.profit_chance) == pytest.approx(brute_force.profit_chance(slot), abs=1e-8)
    assert sum(row.rtp for row in game.prizes()) == stated.rtp
    assert game.prove().verdict == "exact"

    sampler, rounds = game.policy().sampler, 20_000
    units = sampler.make_player().play_each(np.random.SFC64(seed), rounds)
    error = sqrt(stated.variance / rounds)
    assert units.mean() * sampler.unit == pytest.approx(stated.rtp, abs=4 * error + 1e-9)
    gains = int((units > machine.stake).sum())
    assert binomtest(gains, rounds, float(stated.profit_chance)).pvalue > 1e-5


def test_small_batches_give_the_same_count(monkeypatch):
    expected = published("africansimba").odds(1).outcomes
    monkeypatch.setattr(whole, "BATCH", 2**10)
    assert load_game(PUBLISHED / "africansimba.toml").odds(1).outcomes == expected


def test_ways_past_the_digits_of_a_float_stay_exact():
    reels = [" ".join(["A"] * 999 + ["B"])] * 6
    game = slot_game({"rows": 1, "reels": reels, "pays": {"A": {6: 1}, "B": {6: 9_999_999}}})
    assert game.prove().verdict == "exact"
    assert game.policy().table.ways == {0: 10**18 - 999**6 - 1, 1: 999**6, 9_999_999: 1}


def test_free_spins_that_cannot_win_more_have_a_top_prize():
    assert slot_game().prove().top_multiplier is None
    game = slot_game(free={"times": 3, "reels": ["A B", "A B", "A B"]})
    assert game.prove().top_multiplier == 1 + 2 * 3 * 10


def test_a_cap_cuts_the_whole_spin():
    game = slot_game(scatter=None, free=None, top={"payout": {"cap": 7}})
    assert game.policy().table.ways == {0: 23, Fraction(1, 2): 2, 5: 1, 7: 1}
    assert game.prove().verdict == "exact"
    assert game.figures(1).parts["cap"] == Fraction(-3, 27)
    units = game.policy().sampler.make_player().play_each(np.random.SFC64(1), 1000)
    assert Counter(units.tolist()).keys() == {0, 1, 10, 14}


def test_a_mode_may_have_its_own_strips():
    other = ["A A B S", "A B S", "A S"]
    game = slot_game(top={"mode": [{"name": "Plain"}, {"name": "Rich", "reels": other}]})
    expected = [brute_force.moments(each)[0] for each in (TINY, TINY | {"reels": other})]
    assert [game.prove(mode).highest for mode in game.modes] == pytest.approx(expected)


def test_the_proof_fails_if_the_first_count_is_wrong(monkeypatch):
    monkeypatch.setattr(automata, "_looked_up", lambda table, count: (table or {}).get(count, 0))
    assert not slot_game(pays={"A": {2: 1}}).prove().counts_agree


def test_the_proof_fails_if_a_real_line_is_paid_wrongly(monkeypatch):
    monkeypatch.setattr(spin, "line_win", lambda *line: next(spin.readings(*line), None))
    assert not slot_game(pays={"A": {2: 1}, "A A A": 9}).prove().counts_agree


@pytest.mark.parametrize("fault", ["ticket", "multiplier"])
def test_the_proof_fails_if_a_real_round_is_played_wrongly(fault, monkeypatch):
    real = spin.spin
    if fault == "ticket":
        monkeypatch.setattr(spin, "stops_of", lambda strips, _: (0,) * len(strips))
    else:
        monkeypatch.setattr(spin, "spin", lambda *given: real(*given[:3]))
    proof = load_game(PUBLISHED / "africansimba.toml").prove()
    assert (proof.counts_agree, proof.ways_agree, proof.holds) == (True, False, False)


@pytest.mark.parametrize(
    ("module", "limit"),
    [
        *((whole, limit) for limit in ("MOST_ROWS", "MOST_MOVES", "MOST_SUMS")),
        (automata, "MOST_STATES"),
        (pairs, "MOST_STEPS"),
    ],
)
def test_a_count_past_a_limit_on_work_is_refused(module, limit, monkeypatch):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(FileError, match="limit on work"):
        slot_game().prove()
