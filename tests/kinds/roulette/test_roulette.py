"""Roulette's bets are held to a casino's table, which is laid out here without any formula."""

from fractions import Fraction

import pytest

from plainodds import diff, load_game, odds, prove
from plainodds.errors import FileError, InputError
from plainodds.kinds.roulette.game import RouletteGame
from tests.contract.reference import assert_javascript_replays
from tests.helpers import EXAMPLES
from tests.test_docs import follow

EUROPEAN, AMERICAN = load_game("roulette"), load_game(EXAMPLES / "american-roulette.toml")
STREETS = [[str(first + place) for place in range(3)] for first in range(1, 37, 3)]
COLUMNS = list(zip(*STREETS, strict=True))
NUMBERS = [number for street in STREETS for number in street]
# From 1 to 10 and from 19 to 28 the odd numbers are red, and elsewhere the even ones.
RED = [n for n in NUMBERS if int(n) % 2 == (int(n) <= 10 or 19 <= int(n) <= 28)]


def blocks(streets, places):
    """Every patch of the table that is so many streets long and so many places wide."""
    return [
        [n for street in STREETS[first : first + streets] for n in street[at : at + places]]
        for first in range(13 - streets)
        for at in range(4 - places)
    ]


def casino_table(zeros, zero_splits):
    return {
        "Red": [RED],
        "Black": [set(NUMBERS) - set(RED)],
        "Straight": [[pocket] for pocket in zeros + NUMBERS],
        "Odd": [NUMBERS[::2]],
        "Even": [NUMBERS[1::2]],
        "Low": [NUMBERS[:18]],
        "High": [NUMBERS[18:]],
        "Dozen": blocks(4, 3)[::4],
        "Column": COLUMNS,
        "Six line": blocks(2, 3),
        "Corner": blocks(2, 2),
        "Street": STREETS,
        "Split": [*blocks(1, 2), *blocks(2, 1), *(pair.split() for pair in zero_splits)],
    }


def winners(game, mode, pick):
    """By label, what each pocket pays in a real round, where that is anything."""
    paid = {
        pocket.label: game.settle(mode, game.result(mode, ticket), pick).multiplier
        for ticket, pocket in enumerate(game.spec.wheel.pockets)
    }
    return {label: multiplier for label, multiplier in paid.items() if multiplier}


@pytest.mark.parametrize(
    ("game", "table"),
    [
        (EUROPEAN, casino_table(["0"], ["0 1", "0 2", "0 3"])),
        (AMERICAN, casino_table(["0", "00"], ["0 1", "0 2", "0 00", "00 2", "00 3"])),
    ],
    ids=["european", "american"],
)
def test_every_spot_pays_the_pockets_of_a_casinos_table(game, table):
    for name, spots in table.items():
        mode = game.check_mode(name)
        paid = [winners(game, mode, pick) for pick in game.picks(mode)]
        assert sorted(map(sorted, paid)) == sorted(map(sorted, spots)), name
        assert all(set(each.values()) == {Fraction(36, len(each))} for each in paid), name


def test_every_european_bet_is_proved_to_return_36_in_37():
    proofs = prove(EUROPEAN)
    assert {(p.verdict, p.lowest, p.warnings) for p in proofs} == {("exact", Fraction(36, 37), ())}
    assert (len(proofs), len(EUROPEAN.spots())) == (13, 154)


def test_american_bets_return_18_in_19_but_for_the_top_line():
    *usual, top_line = prove(AMERICAN)
    assert {(p.lowest, p.highest, p.warnings) for p in usual} == {(Fraction(18, 19),) * 2 + ((),)}
    assert top_line.highest == Fraction(35, 38)
    assert winners(AMERICAN, 14, ()) == dict.fromkeys(["0", "00", "1", "2", "3"], 7)


@pytest.mark.parametrize("game", [EUROPEAN, AMERICAN], ids=["european", "american"])
def test_red_and_black_take_turns_round_the_wheel(game):
    colours = "".join(pocket.colour[0] for pocket in game.spec.wheel.pockets)
    assert "rr" not in colours
    assert "bb" not in colours


def test_the_double_zero_is_never_taken_for_the_single_one():
    both = odds(AMERICAN, bets=["Straight:0=1", "Straight:00=1"])
    assert both.label == "Straight:0=1 + Straight:00=1"
    assert [(each.ways, each.multiplier) for each in both.outcomes] == [(36, 0), (2, 18)]
    assert odds(AMERICAN, "Straight", pick="00").pick == (37,)
    with pytest.raises(InputError, match="has no pick '00'"):
        odds(EUROPEAN, bets=["Straight:00=1"])


def wheel(mode='score = "red"', pockets='[0, 5, 2, 3, "00", 6, 1, 4]', red="[1, 3, 5]", top=""):
    return (
        f'kind = "roulette"\n{top}\n[roulette]\npockets = {pockets}\nred = {red}\n'
        f"[[mode]]\npays = [0, 2]\n{mode}\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "doubt"),
    [
        ('"even"', '"number % 2 == 0"', "Even wins on 0, 00,"),
        ('"number >= 19"', '"pocket >= 19"', "High wins on 00,"),
        ("not zero and number", "number", "Column:3 wins on 0, 00,"),
    ],
)
def test_an_outside_bet_that_wins_on_a_zero_is_doubted(old, new, doubt):
    assert list(AMERICAN.doubts()) == []
    (said,) = load_game(AMERICAN.file_text.replace(old, new)).doubts()
    assert said.startswith(doubt)


def test_half_back_on_a_zero_is_no_win():
    text = EUROPEAN.file_text.replace('rtp = "36/37"', "")
    partage = text.replace('"red"\npays = [0, 2]', '"2 if red else zero"\npays = [0, 0.5, 2]')
    proof = load_game(partage).prove("Red")
    assert (proof.highest, proof.warnings) == (Fraction(73, 74), ())


def test_a_pocket_in_neither_list_is_green():
    game = load_game(wheel('score = "black"', red="[1]\nblack = [2]"))
    assert winners(game, 1, ()) == {"2": 2}
    assert len(game.spec.wheel.painted("green")) == 6


def test_the_hash_and_diff_follow_what_decides_a_round():
    plain, reordered, repainted, worded = (
        load_game(text)
        for text in (
            wheel(),
            wheel(pockets='[0, 2, 5, 3, "00", 6, 1, 4]'),
            wheel(red="[2, 3, 5]"),
            wheel('score = "red"\ntext = "Any red."', red='["5", 3.0, 1]', top="together = true"),
        )
    )
    assert len({game.spec.rules_hash for game in (plain, reordered, repainted)}) == 3
    assert worded.spec.rules_hash == plain.spec.rules_hash
    changed = [change.new for change in diff(plain, repainted).changes]
    assert "These pockets are red: 2, 3, 5." in changed


@pytest.mark.parametrize(
    ("text", "key", "problem"),
    [
        (wheel(pockets="[0, 1]", red="[1]"), "roulette.pockets", "3 to 52 pockets, not 2"),
        (wheel(pockets=list(range(53))), "roulette.pockets", "limit of 52"),
        (wheel(pockets='[0, 1, 3, 5, "03"]'), "roulette.pockets", "3 is given twice"),
        (wheel(pockets='[0, 1, "Q"]'), "roulette.pockets[3]", "from 0 to 99"),
        (wheel(pockets="[0, -1, 3]"), "roulette.pockets[2]", "from 0 to 99"),
        (wheel(red="[1, 7]"), "roulette.red", "no pocket 7"),
        (wheel(red='["00"]'), "roulette.red", "00 is a zero"),
        (wheel(red="[1]\nblack = [1]"), "roulette.black", "1 is red already"),
        (wheel('score = "rad"'), "mode[1].score", "Did you mean red?"),
        (wheel('score = "green"'), "mode[1].score", "A green pocket is: not (red or black)"),
        (wheel('score = "6 // number"'), "mode[1].score", "divides by zero"),
        (wheel('score = "red"\npicks = [1]'), "mode[1].picks", "does not use pick"),
        (wheel('score = "pocket == pick"\npicks = ["000"]'), "mode[1].picks", "no pocket 000"),
        (wheel('score = "pocket == pick"\npicks = [7, "00"]'), "mode[1].picks", "pick 7 again"),
        (wheel('score = "pocket == pick"\npicks = [1, 9]'), "mode[1].picks", "9 never scores"),
        (wheel('score = "red"\n[terms]\nred = "odd"'), "terms.red", "red"),
        (wheel(top="together = false"), "together", "always share a spin"),
    ],
)
def test_a_bad_file_gets_one_clear_error(text, key, problem):
    with pytest.raises(FileError) as refusal:
        load_game(text)
    assert refusal.value.key == key
    assert problem in refusal.value.problem


def test_a_proof_fails_if_one_pocket_is_paid_as_its_neighbour(monkeypatch):
    result = RouletteGame.result
    monkeypatch.setattr(RouletteGame, "result", lambda game, m, t: result(game, m, t or 1))
    assert not load_game(wheel()).prove().holds


def test_javascript_plays_the_american_wheel():
    assert_javascript_replays(AMERICAN)


def test_the_figures_in_its_about_are_true():
    about = EUROPEAN.spec.about["en"]
    every_pocket = odds(EUROPEAN, bets={f"Straight:{pocket}": 10 for pocket in range(37)})
    (outcome,) = every_pocket.outcomes
    assert f"{outcome.multiplier * 370} of your {every_pocket.stake} come back" in about
    assert f"about {float(1 - every_pocket.rtp):.1%}" in about


def test_the_manuals_wheel_returns_what_it_says():
    games = []
    follow("docs/kinds/roulette.md", lambda text: games.append(load_game(text)))
    assert {(proof.lowest, proof.highest) for proof in prove(games)} == {(Fraction(6, 8),) * 2}
