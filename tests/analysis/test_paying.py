"""A server that knows only the saved table pays what the game pays."""

import json
from fractions import Fraction

import pytest

from tests.cli.running import text_of
from tests.helpers import write_game
from tests.kinds.slot import brute_force
from tests.kinds.slot.games import slot_game, small_slot


def saved_mode(folder, game):
    """With its counts as numbers again, since the keys of JSON are text."""

    def with_counts(pairs):
        return {int(key) if key.isdecimal() else key: value for key, value in pairs}

    text_of("table", write_game(folder, game.file_text), "--out", file := folder / "pay.json")
    (mode,) = json.loads(file.read_bytes(), object_pairs_hook=with_counts)["modes"]
    return mode


def as_slot_table(mode):
    """In the form that the brute force reads, with prizes in whole stakes."""
    patterns = {" ".join(map("|".join, p["reels"])): p["multiplier"] for p in mode["patterns"]}
    table = {key: mode[key] for key in ("rows", "lines", "wilds")}
    return table | {"cost": 1, "pays": mode["runs"] | patterns, "scatter": mode["scatter"] or {}}


@pytest.mark.parametrize("seed", range(12))
def test_a_slot_is_paid_from_its_strips_lines_and_prizes(tmp_path, seed):
    slot = small_slot(seed)
    mode = saved_mode(tmp_path, slot_game(slot))
    table, reels = as_slot_table(mode), list(map(" ".join, mode["reels"]))
    assert brute_force.chances(table, reels) == brute_force.chances(slot, slot["reels"])

    def means(strips):
        chances = brute_force.chances(table, list(map(" ".join, strips))).items()
        return [sum(outcome[part] * chance for outcome, chance in chances) for part in (0, 1)]

    prize, spins = means(mode["reels"])
    if free := mode["free"]:
        free_prize, free_spins = means(free["reels"])
        prize += spins * free["times"] * free_prize / (1 - free_spins)
    assert prize == Fraction(mode["rtp"])


def test_a_slots_cap_is_saved(tmp_path):
    capped = slot_game(top={"payout": {"cap": 4}}, scatter=None, free=None, reels=["A B"] * 3)
    mode = saved_mode(tmp_path, capped)
    assert (mode["cap"], mode["free"], mode["total_ways"]) == ("4", None, 8)
