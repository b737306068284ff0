"""Tuning strips to a return and a hit frequency."""

from fractions import Fraction

import numpy as np
import pytest

from plainodds import design, load_game
from plainodds.errors import InputError
from plainodds.kinds.slot.design import estimates
from plainodds.kinds.slot.design.freedom import top_symbols
from tests.cli.running import json_of, text_of
from tests.kinds.slot import brute_force
from tests.kinds.slot.games import PUBLISHED, published, slot_game, small_slot

GUARDED = {
    "21-bell": ["seven", "seven-orange", "seven-bar"],
    "atkins-diet": ["atkins", "steak", "scale"],
    "spellcast": ["W", "C", "S"],
    "africansimba": ["W", "C", "S"],
}
FRUIT = {
    "rows": 3,
    "reels": ["T a b c a d b a c b a d c a b W", *["T a b c W a d b a c b a d c a b"] * 2],
    "lines": ["222", "111", "333"],
    "wilds": {"W": 2},
    "pays": {"T": {3: 150}, "d": {3: 40}, "c": {3: 15}, "b": {3: 8}, "a": {2: 1, 3: 4}},
}


def assert_near(game, rtp, hit=None, mode=1):
    found = game.policy(mode).distribution
    assert 0 <= Fraction(rtp) - found.rtp <= Fraction(1, 10_000)
    assert hit is None or abs(found.hit_frequency - Fraction(hit)) <= Fraction(1, 1000)


def places(strip, symbol):
    return [stop for stop, each in enumerate(strip) if each == symbol]


@pytest.mark.parametrize(
    ("name", "rtp", "hit"),
    [
        ("21-bell", "0.9", "0.15"),
        ("atkins-diet", "0.94", "0.4"),
        ("spellcast", "0.88", None),
        ("africansimba", "0.96", "0.33"),
    ],
)
def test_both_goals_are_met_and_only_plain_symbols_move(name, rtp, hit):
    game = published(name)
    tuned = design(game, rtp, hit=hit).game
    assert_near(tuned, rtp, hit)
    assert tuned.spec.machine.runs == game.spec.machine.runs
    assert tuned.file_text.splitlines()[0] == game.file_text.splitlines()[0]
    for old, new in zip(game.spec.strips[1], tuned.spec.strips[1], strict=True):
        assert (len(new), set(new)) == (len(old), set(old))
        assert all(places(new, symbol) == places(old, symbol) for symbol in GUARDED[name])


def test_the_command_writes_the_same_file_every_time(tmp_path):
    args = "design", PUBLISHED / "21-bell.toml", "--rtp", "92%", "--hit", "14%", "--out"
    (mode,) = json_of(*args, tmp_path / "a.toml")["modes"]
    assert "The new strips are proved." in text_of(*args, tmp_path / "b.toml")
    assert (tmp_path / "a.toml").read_text() == (tmp_path / "b.toml").read_text()
    assert load_game(tmp_path / "a.toml").prove().highest == Fraction(mode["rtp"])


def test_strips_that_are_too_coarse_are_repeated():
    reels = ["T a b a c b a", "T a b c a b a", "T b a c a b a"]
    pays = {"T": {3: 90}, "c": {3: 37}, "b": {3: 11}, "a": {2: 1, 3: 3}}
    result = design(slot_game({"rows": 1, "reels": reels, "pays": pays}), "0.9")
    assert_near(result.game, "0.9")
    assert "times as long" in result.modes[0].notes[0]


@pytest.mark.parametrize("rtp", ["0.3", "0.99"])
def test_a_top_symbol_that_must_move_is_never_thinned_on_the_last_reels(rtp):
    strip = " ".join(["T"] * 5 + ["a", "b", "a", "c", "a"] * 3)
    game = slot_game({"rows": 1, "reels": [strip] * 3, "pays": {"T": {3: 40}, "a": {3: "0.5"}}})
    tuned = design(game, rtp).game
    assert_near(tuned, rtp)
    first, *later = (Fraction(each.count("T"), len(each)) for each in tuned.spec.strips[1])
    assert first <= Fraction(1, 4) <= min(later)


def test_a_return_out_of_reach_is_refused_with_the_nearest():
    game = slot_game({"rows": 1, "reels": ["A B"] * 3, "pays": {"A": {3: "0.5"}}})
    with pytest.raises(InputError, match=r"returns 96%\. The nearest return .*Raise the prizes"):
        design(game, "0.96")


def test_a_hit_frequency_out_of_reach_gives_way_to_the_return():
    result = design(published("21-bell"), "0.9", hit="0.99")
    assert_near(result.game, "0.9")
    assert "not 99%" in result.modes[0].missed[-1]


@pytest.mark.parametrize("goal", [{"top": 50}, {"deviation": 3}, {"step": 1}, {"keep": {1: 2}}])
def test_goals_for_prizes_are_refused(goal):
    with pytest.raises(InputError, match="tunes its strips"):
        design(slot_game(), "0.9", **goal)


def test_a_mode_that_is_left_alone_keeps_the_strips_that_it_shared():
    game = slot_game(FRUIT, top={"mode": [{"name": "Old"}, {"name": "New"}]})
    tuned = design(game, "0.9", "New").game
    assert_near(tuned, "0.9", mode=2)
    assert tuned.spec.strips[1] == game.spec.strips[1]
    assert design(game, "0.9").game.file_text.count("reels") == 1


def test_a_cap_is_counted():
    game = slot_game(FRUIT, top={"payout": {"cap": 20}})
    assert_near(design(game, "0.9", hit="0.3").game, "0.9", "0.3")


def test_free_spins_keep_their_own_strips():
    free = {"times": 2, "reels": ["a b c d", "a b W d", "a b c T"]}
    scatter = {"symbol": "S", "spins": {3: 5}}
    reels = [f"{strip} S" for strip in FRUIT["reels"]]
    game = slot_game(FRUIT, reels=reels, scatter=scatter, free=free)
    tuned = design(game, "0.95").game
    assert_near(tuned, "0.95")
    assert tuned.spec.free_strips == game.spec.free_strips


def test_the_top_symbols_are_those_of_the_best_prize_that_is_not_for_wilds():
    assert top_symbols(published("atkins-diet").spec.machine) == {"steak"}
    assert top_symbols(slot_game(pays={"A": {3: 5}, "B B *": 9}).spec.machine) == {"B"}


@pytest.mark.parametrize("seed", range(12))
def test_the_estimates_agree_with_brute_force_on_every_reel(seed):
    slot = small_slot(seed)
    # Wilds alone are the one case that the estimate of hits does not follow.
    slot |= {"free": None, "wilds": slot["wilds"] if slot["lines"] == "ways" else {}}
    if "scatter" in slot:
        slot["scatter"] = {"symbol": "S", "pays": {2: 1}}
    figures = slot_game(slot).figures(1)
    machine, rows = figures.machine, np.arange(slot["rows"])
    numbered = [np.array(list(map(machine.symbols.index, s))) for s in figures.strips["paid"]]
    reels = [s[(np.arange(len(s))[:, None] + rows) % len(s)] for s in numbered]
    hit = sum(p for (prize, _), p in brute_force.chances(slot, slot["reels"]).items() if prize)
    lines = brute_force.chances(slot | {"scatter": {}}, slot["reels"])
    rtp = sum(prize * chance for (prize, _), chance in lines.items())
    for reel, columns in enumerate(reels):
        worth = estimates.ReturnEstimate(figures).worth(reels, reel, columns)
        assert worth.mean() == pytest.approx(rtp)
        worth = estimates.HitEstimate(machine).worth(reels, reel, columns)
        assert worth.mean() == pytest.approx(hit) or (reel and not worth.any())


def test_a_return_that_costs_the_game_its_hits_says_so():
    rich = slot_game(FRUIT | {"pays": FRUIT["pays"] | {"a": {2: 12, 3: 12}}})
    assert "Its hit frequency was" in design(rich, "0.95").modes[0].notes[-1]
    assert "hit frequency" not in " ".join(design(published("atkins-diet"), "0.96").modes[0].notes)
