"""Hi-Lo's rules, proof, policies and history."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from plainodds import load_game, simulate, table
from plainodds.core.entries import Entry, MismatchError
from plainodds.core.receipts import receipt
from plainodds.errors import FileError, InputError, MoveError
from plainodds.kinds.hilo import guesses, identity, induction, prices, sampler
from tests.cli.running import json_of, refusal_of, text_of
from tests.contract.reference import assert_javascript_replays
from tests.helpers import write_game
from tests.kinds.hilo import reference
from tests.kinds.hilo.brute_force import solve, winning_ranks
from tests.kinds.hilo.files import cards, file_text, hilo
from tests.spreadsheets import check_formulas

PAYOUTS = [
    {},
    {"cap": 9},
    {"decimals": 0},
    {"decimals": 1, "cap": "4.45"},
    {"cap": 6, "at_cap": "pay"},
    {"cap": "0.5", "at_cap": "pay"},
    {"cap": "2.55", "at_cap": "pay", "decimals": 1},
    {"cap": 10**6, "at_cap": "pay"},
]
every_payout = pytest.mark.parametrize("payout", PAYOUTS, ids=str)


def test_a_guess_wins_on_the_ranks_that_the_rules_name():
    for rank, guess in product(range(1, 14), (0, 1)):
        winning = [turned for turned in range(1, 14) if guesses.is_right(rank, guess, turned)]
        assert winning == winning_ranks(rank)[guess]
        assert guesses.ways_of(rank, guess) == len(winning)


def test_a_round_pays_the_return_over_the_chance_of_its_guesses():
    play = hilo(4).start_on(None, cards("4h 4s Kd Kc 2d")).guess(0).guess(0)
    assert play.multiplier == Fraction(99, 100) * Fraction(13, 10) ** 2
    assert play.seen == tuple(cards("4h 4s Kd"))
    assert play.bank().multiplier == play.multiplier
    assert (play.guess(1).outcome, play.guess(1).multiplier) == ("wrong", 0)
    last = play.guess(0).guess(1)
    assert (last.outcome, last.multiplier) == ("banked", play.multiplier * 13 * Fraction(13, 12))


def test_only_the_banked_figure_is_rounded():
    play = hilo(2, decimals=1).start_on(None, cards("4h 4s 4d")).guess(0)
    assert play.multiplier == Fraction("1.2")
    assert play.guess(0).multiplier == Fraction("1.6")  # 1.2 × 1.3 would give 1.5.


def test_the_cap_closes_a_guess_or_pays_itself():
    board = cards("Ah As 7d 7c")
    play = hilo(3, cap=14).start_on(None, board).guess(1)
    assert play.available == (0,)
    with pytest.raises(MoveError, match='On As, "the same" is closed'):
        play.guess(1)
    assert play.guess(0).outcome == "banked"
    cut = hilo(3, cap=5, at_cap="pay").start_on(None, board).guess(1)
    assert (cut.outcome, cut.multiplier) == ("banked", 5)


def test_moves_that_the_rules_forbid_are_refused():
    play = hilo(1).start_on(None, cards("4h 9s"))
    with pytest.raises(MoveError, match="nothing to bank"):
        play.bank()
    with pytest.raises(MoveError, match="0 for higher or 1 for lower, not 'up'"):
        play.guess("up")
    with pytest.raises(MoveError, match="over"):
        play.guess(0).guess(0)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (file_text(52), r"hilo\.guesses: .*51"),
        (file_text(0), r"hilo\.guesses"),
        ('kind = "hilo"\n[payout]\nrtp = 0.9\n', r"hilo: .*guesses = 12"),
        ('kind = "hilo"\n[hilo]\nguesses = 3\n', r"payout\.rtp: this is missing"),
        (file_text(3, at_cap="pay"), "no cap to pay"),
        (file_text(3, cap="1.8"), r"first card is a 7.*Raise it to 1\.838572 "),
        (file_text(3) + "[[mode]]\n", "mode"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, problem):
    with pytest.raises(FileError, match=problem):
        load_game(text)


def test_known_returns():
    fair, rounded = hilo(4).prove(), hilo(4, decimals=2).prove()
    assert (fair.method, fair.verdict, fair.lowest) == ("identity", "exact", Fraction(99, 100))
    assert (rounded.lowest, rounded.highest) == (
        Fraction(1463763, 1485172),
        Fraction(367578, 371293),
    )


@every_payout
@pytest.mark.parametrize("most", [1, 3])
def test_the_proof_and_its_bounds_agree_with_a_brute_force(most, payout, monkeypatch):
    lowest, highest, top = solve(most, "0.99", **payout)
    proof = hilo(most, **payout).prove()
    assert (proof.lowest, proof.highest, proof.top_multiplier) == (lowest, highest, top)
    assert proof.holds

    monkeypatch.setattr(induction, "MOST_STREAKS", 0)
    bounds = hilo(most, **payout).prove()
    assert bounds.method != "induction"
    assert bounds.lowest <= lowest <= highest <= bounds.highest == Fraction(99, 100)
    assert bounds.highest_is_bound or highest == bounds.highest


def test_the_bound_for_rounding_is_within_a_last_place():
    proof = hilo(51, decimals=2).prove()
    assert (proof.method, proof.verdict, proof.range_is) == ("identity-bounds", "at-most", "bounds")
    assert proof.lowest == Fraction(99, 100) - Fraction(131, 16900)


def test_a_cut_prize_is_told_from_those_under_the_cap():
    proof = hilo(51, cap=1000, at_cap="pay").prove()
    assert (proof.lowest, proof.top_multiplier) == (Fraction("0.169672"), 1000)
    assert proof.under_cap == (Fraction(99, 100),) * 2


@pytest.mark.parametrize(
    ("most", "cap"), [(1, 6), (2, "0.5"), (2, "12.8"), (4, "1.5"), (5, 1000), (7, 12)]
)
def test_the_bound_for_a_cut_prize_is_just_below_the_worst_play(most, cap):
    game = hilo(most, cap=cap, at_cap="pay")
    worst = induction.search(game.prices).worst.rtp
    assert worst * Fraction("0.99") < identity.lowest_bound(game.prices) <= worst


def test_the_bound_holds_where_a_prize_is_exactly_the_cap():
    game = hilo(2, cap="12.87", at_cap="pay")
    assert 0 < identity.lowest_bound(game.prices) <= solve(2, "0.99", cap="12.87", at_cap="pay")[0]


def test_a_top_prize_that_is_too_hard_to_find_is_left_as_a_bound():
    game = hilo(51, cap=1000)
    assert (game.prove().verdict, game.prove().top_multiplier) == ("exact", None)
    assert (game.steps[-1].bounded, game.steps[-1].highest_multiplier) == (True, 1000)


def test_the_proof_fails_if_a_tie_loses(monkeypatch):
    right = guesses.is_right
    monkeypatch.setattr(guesses, "is_right", lambda a, guess, b: a != b and right(a, guess, b))
    assert not identity.guesses_are_fair(identity.counted_chances())
    assert not hilo(1).prove().holds


def test_the_proof_fails_if_late_guesses_are_overpaid(monkeypatch):
    fair = prices.Prices.fair
    monkeypatch.setattr(
        prices.Prices, "fair", lambda self, streak: fair(self, streak) * (1 + (streak.length > 40))
    )
    assert not hilo(51).prove().holds


@every_payout
def test_a_habit_pays_what_all_its_real_rounds_pay(payout):
    game = hilo(2, **payout)
    for key in ("safe-1", "bold-2"):
        policy = game.policy(policy=key)
        tickets = range(policy.distribution.tickets)
        assert Counter(reference.paid(game, policy, each) for each in tickets) == policy.table.ways


def test_the_best_and_worst_play_reach_the_ends_of_the_proof_and_are_sampled():
    game = hilo(3, decimals=0)
    for key, end in (("worst", game.prove().lowest), ("best", game.prove().highest)):
        [run] = simulate(game, policy=key, rounds=200_000, seed=1).runs
        assert run.exact_rtp == end
        assert abs(run.distance) < 4


def test_the_sampler_draws_again_where_a_lane_would_favour_low_ranks():
    words = iter([2**64 - 1, 5])

    class Rigged:
        def random_raw(self, size):
            return np.full(size, next(words), np.uint64)

    assert sampler._turn_up(Rigged(), 1).tolist() == [5]


def test_a_habit_past_the_limits_is_refused():
    with pytest.raises(InputError, match="up to 4, its longest round"):
        hilo(4).policy(policy="safe-5")
    with pytest.raises(InputError, match="up to 10"):
        hilo(51).policy(policy="bold-11")
    with pytest.raises(InputError, match="It has: safe-1, safe-3"):
        hilo(4).policy(policy="lucky")


@every_payout
def test_javascript_replays_python(payout):
    assert_javascript_replays(hilo(51 if not payout else 5, **payout))


def entry_of(**changes):
    board, coins = cards("4h Jc 6d 2s"), {"balance": 0, "carry": 0}
    fields = {"number": 1, "before": coins, "after": coins, "outcome": "banked", "moves": [0, 1]}
    fields |= {"seen": board[:3], "board": board, "salt": "ab", "receipt": receipt("ab", board)}
    return Entry.model_validate(fields | changes)


def test_a_past_round_is_replayed():
    assert hilo(3).replay(1, entry_of()) == Fraction(99, 100) * Fraction(169, 110)
    assert hilo(3).replay(1, entry_of(outcome="forfeited", board=None)) == 0


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"board": cards("4h Jc 2s 6d")}, "receipt"),
        ({"board": cards("4h Jc 6d")}, "board"),
        ({"moves": [0, 0]}, "outcome"),
        ({"moves": [1, 1]}, "moves"),
        ({"moves": [0, 2]}, "moves"),
        ({"moves": []}, "moves"),
        ({"moves": [0]}, "seen"),
        ({"outcome": "forfeited", "board": None, "moves": [0, 0]}, "moves"),
        ({"outcome": "forfeited", "board": None, "moves": [0]}, "moves"),
        ({"outcome": "forfeited", "board": None, "seen": [], "moves": []}, "moves"),
    ],
)
def test_a_false_round_is_laid_at_its_field(changes, field):
    with pytest.raises(MismatchError) as raised:
        hilo(3).replay(1, entry_of(**changes))
    assert raised.value.field == field


def test_the_table_has_each_step_from_the_safest_to_the_boldest():
    rows = table(hilo(2)).rows
    assert [(row.lowest_multiplier, row.highest_multiplier) for row in rows] == [
        (Fraction("0.99") * Fraction(13, 12) ** step, Fraction("0.99") * 13**step)
        for step in (1, 2)
    ]


def test_the_desk_commands_work_or_say_why_not(tmp_path):
    old, new = (
        write_game(tmp_path, file_text(3, **payout), name)
        for name, payout in (("old", {}), ("new", {"decimals": 1, "cap": 9}))
    )
    changed = {change["figure"] for change in json_of("diff", old, new)["changes"]}
    assert changed >= {"step 1", "step 3", "rtp", "top_multiplier"}
    assert "closed" in text_of("odds", new)
    assert "Change rtp" in refusal_of("design", old, "--rtp", "90%", "--out", tmp_path / "x.toml")
    text_of("table", old, "--out", tmp_path / "table.csv")
    assert "prove it" in refusal_of("audit", tmp_path / "table.csv", old)
    text_of("sheet", new, "--out", tmp_path / "sheet.xlsx")
    check_formulas(tmp_path / "sheet.xlsx")


def test_the_shipped_game_returns_96_percent_however_it_is_played():
    proof = load_game("hi-lo").prove()
    assert (proof.lowest, proof.highest) == (Fraction(24, 25),) * 2
    assert 999 < proof.top_multiplier <= 1000


def test_a_guide_follows_the_likelier_guess_even_where_best_play_is_known():
    game = load_game(
        {"kind": "hilo", "hilo": {"guesses": 3}, "payout": {"rtp": 0.99, "decimals": 2}}
    )
    assert game.policy(policy="best").table.hit_frequency < Fraction(1, 2)
    assert game.typical_policy().key == "safe-1"
