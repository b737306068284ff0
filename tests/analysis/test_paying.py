"""A server that knows only the saved table pays what the game pays."""

import json
from fractions import Fraction
from itertools import pairwise, product

import pytest

from plainodds import load_game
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


def test_poker_has_one_table_in_the_order_of_paying_and_no_ways_to_draw_from(tmp_path):
    pays = {"pair": 1, "flush": 6, "full_house": 5, "four_A": 80}
    game = load_game({"kind": "poker", "poker": {"pair": "Q"}, "mode": [{"pays": pays}]})
    mode = saved_mode(tmp_path, game)
    assert (mode["pair"], mode["wild"]) == ("Q", None)
    assert [(each["hand"], each["multiplier"]) for each in mode["prizes"]] == [
        *(("four_A", "80"), ("flush", "6"), ("full_house", "5"), ("pair", "1"), ("nothing", "0"))
    ]
    assert "total_ways" not in mode


def test_hi_lo_is_paid_from_its_guesses_and_terms(tmp_path):
    payout = {"rtp": 0.97, "decimals": 2, "cap": 20, "at_cap": "pay"}
    game = load_game({"kind": "hilo", "hilo": {"guesses": 2}, "payout": payout})
    mode = saved_mode(tmp_path, game)
    offers = {(each["card"], each["guess"]): each for each in mode["guesses"]}
    cards = list(dict.fromkeys(card for card, _ in offers))
    assert (mode["most_guesses"], mode["at_cap"]) == (2, "pay")

    for ranks, guess in product(product(range(0, 13, 2), repeat=3), (0, 1)):
        play, prize = game.start_on(None, [4 * rank for rank in ranks]), Fraction(mode["rtp"])
        for shown, turned in pairwise(ranks):
            offer = offers[cards[shown], guess]
            prize *= Fraction(mode["total_ways"], offer["ways"]) * (
                cards[turned] in offer["wins_on"]
            )
            if play.outcome == "playing":
                play = play.guess(guess)
        last_place = Fraction(1, 10 ** mode["decimals"])
        assert play.multiplier == min(prize // last_place * last_place, Fraction(mode["cap"]))
