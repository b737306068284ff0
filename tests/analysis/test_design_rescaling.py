"""Taking a priced game to another return."""

from fractions import Fraction
from math import comb

import pytest

from plainodds import InputError, design, load_game, prove
from tests.analysis.designing import dice, is_round, wheel
from tests.cli.running import json_of
from tests.helpers import ROOT

RTP = Fraction(94, 100)


def prizes(game, mode):
    return [game.multiplier(mode, score) for score in game.scores(mode)]


def order_of(pays):
    return [sorted({0, *pays}).index(prize) for prize in pays]


@pytest.mark.parametrize("name", ["plinko", "jhandi-munda", "keno", "wheel", "shuffle"])
@pytest.mark.parametrize("points", [94, 97, 98])
def test_a_shipped_game_keeps_its_character(name, points):
    game, rtp = load_game(name), Fraction(points, 100)
    priced = design(game, rtp).game
    assert priced.rtp == rtp
    for mode in game.modes:
        old, new = prizes(game, mode), prizes(priced, mode)
        assert 0 <= rtp - priced.prove(mode).highest <= Fraction(5, 10**4)
        assert order_of(new) == order_of(old)
        assert new == pytest.approx([prize * rtp / game.rtp for prize in old], rel=0.07)
        assert all(map(is_round, new))
        assert all((now - was) * (rtp - game.rtp) >= 0 for was, now in zip(old, new, strict=True))


def test_a_game_that_already_has_the_return_is_not_touched():
    assert design("jhandi-munda", "96%").game.file_text == load_game("jhandi-munda").file_text


def test_prizes_are_written_in_the_form_that_they_had():
    text = design("shuffle", RTP).game.file_text
    table, short_list = [line for line in text.splitlines() if line.startswith("pays")][1:]
    assert (table.count(" = ") - 1, short_list.count(",")) == (5, 4)
    assert table.endswith("# A score that is not named pays 0.")


@pytest.mark.parametrize("goals", [{}, {"top": 2}, {"top": 1.5}, {"step": 0.05}])
def test_a_bet_on_red_never_pays_on_black(goals):
    (mode,) = design(wheel([18, 18, 1], pays=[2, 0, 0]), "95%", **goals).modes
    assert mode.pays == {0: Fraction("1.95"), 1: 0, 2: 0}


@pytest.mark.parametrize("goals", [{}, {"top": 500}, {"deviation": 4}])
def test_different_modes_stay_different(goals):
    modes = design("jhandi-munda", "95%", **goals).modes
    assert [list(mode.pays.values()).count(0) for mode in modes] == [1, 2, 3]


def test_a_kept_prize_stays_in_every_mode_that_has_its_score(tmp_path):
    options = "--keep", "10=10000", "--keep", "0=0", "--out", tmp_path / "keno.toml"
    modes = json_of("design", "keno", "--rtp", "90%", *options)["modes"]
    assert [mode["pays"].get("10") for mode in modes] == [None, None, "10000"]
    assert all(0 <= Fraction("0.9") - Fraction(mode["rtp"]) < 0.001 for mode in modes)


def test_a_kept_prize_takes_its_mirror_image_along():
    (mode,) = design("plinko", RTP, "wild", keep={0: 500}).modes
    assert (mode.pays[0], mode.pays[16], mode.rtp) == (500, 500, RTP)


def test_keeping_gives_one_segment_a_prize_or_takes_it_away():
    game = wheel([5, 5, 5, 1, 1], pays=[0, 0, 1, 4, 6])
    pays = design(game, RTP, keep={0: 0.5, 3: 0}).modes[0].pays
    assert (pays[0], pays[1], pays[3]) == (Fraction(1, 2), 0, 0)
    assert 1 < pays[2] < pays[4]


def test_a_power_follows_the_stated_return():
    game = {**dice("highest", power=2), "payout": {"rtp": 0.96}}
    result = design(game, RTP)
    assert (result.game.power(1), result.game.prove().highest) == (2, RTP)
    assert list(result.modes[0].pays.values()) == prizes(result.game, 1)


def test_where_picks_differ_the_best_one_gets_the_return():
    game = dice("highest == pick", pays=[0, 3.6])
    assert design(game, RTP).modes[0].pays[1] == Fraction("2.23")  # 94% of 216/91 is 2.2312.
    with pytest.raises(InputError, match="depend on the pick"):
        design(game, RTP, top=3)


def test_old_prizes_outrank_better_and_that_is_said():
    (mode,) = design(dice("count(6)", pays=[0, 1, 3, 9], better="lower"), RTP).modes
    assert mode.pays[3] == mode.top_multiplier
    assert "Remove its pays" in mode.notes[0]


TOWER = """kind = "tower"
[payout]
rtp = 0.96
[[mode]]
floors = 6
doors = 3
traps = 2
pays = [2.88, 8.5, 25, 75, 220, 650]  # The edge grows.
[[mode]]
floors = 4
doors = 2
traps = 1
"""


def test_a_tower_keeps_its_proportions_and_its_other_modes_follow():
    result = design(TOWER, RTP)
    written, by_formula = result.modes
    assert list(map(float, written.pays.values())) == [2.82, 8.32, 24.4, 73.4, 215, 636]
    assert list(by_formula.pays.values()) == [RTP * 2**floor for floor in (1, 2, 3, 4)]
    assert [proof.highest for proof in prove(result.game)] == [written.rtp, by_formula.rtp]
    assert (written.rtp, written.hit_frequency) == (RTP, Fraction(1, 3))
    assert "636]  # The edge grows." in result.game.file_text


def test_a_floor_can_be_kept_if_it_does_not_pass_the_return():
    assert design(TOWER, RTP, 1, keep={6: 650}).modes[0].pays[6] == 650
    for goals, words in [
        ({"keep": {1: 2.88}}, "step 1 would return 96%"),
        ({"keep": {7: 700}}, "no step 7"),
        ({"top": 500}, "when the player banks"),
        ({"mode": 2}, "no written prizes"),
    ]:
        with pytest.raises(InputError, match=words):
            design(TOWER, RTP, **goals)
    with pytest.raises(InputError, match="Design every mode"):
        design(TOWER, 0.98, 1)


def ladder_game(**payout):
    fair = [Fraction(comb(25, 5), comb(25 - step, 5)) for step in range(1, 21)]
    ladder = {5: [Fraction(int(99 * prize), 100) for prize in fair]}
    board = {"rows": 5, "columns": 5, "mines": 5}
    return {"kind": "mines", "board": board, "payout": {"ladder": ladder, **payout}}, fair


@pytest.mark.parametrize("payout", [{}, {"cap": 1000}, {"cap": 1000, "at_cap": "pay"}])
def test_every_step_of_a_ladder_comes_just_under_the_return(payout):
    game, fair = ladder_game(**payout)
    result = design(game, RTP)
    ladder = result.game.spec.payout.ladder[5]
    assert all(RTP - 0.015 < paid / even <= RTP for paid, even in zip(ladder, fair, strict=True))
    assert ladder[-1] == 49900
    proof, (mode,) = result.game.prove(), result.modes
    assert (mode.rtp, mode.top_multiplier) == (proof.highest, proof.top_multiplier)


def test_a_ladder_that_a_rule_beats_is_cut_down_step_by_step():
    result = design(ROOT / "examples" / "mispriced-ladder.toml", "96%")
    steps = result.game.prizes()
    assert all(Fraction("0.95") < step.highest_rtp <= Fraction("0.96") for step in steps)


def test_a_prize_that_cannot_be_round_says_how_to_make_it_so():
    single = {"kind": "wheel", "mode": [{"weights": [36, 1], "pays": [0, 36]}]}
    (mode,) = design(single, "0.94").modes
    assert mode.pays[1] == Fraction("34.78")
    assert mode.notes[0].endswith("add --keep 1=34.5.")
    (kept,) = design(single, "0.94", keep={1: "34.5"}).modes
    assert (kept.rtp, kept.notes) == (Fraction("34.5") / 37, ())


def test_a_designs_figures_name_their_pick():
    table = {"score": "highest == pick", "pays": [0, 1.7]}
    highest = {"kind": "dice", "dice": {"count": 2, "faces": 3}, "mode": [table]}
    assert "for pick 3, which returns most" in design(highest, "0.9").modes[0].notes[-1]
    assert "for pick 51." in design("roll-under", "0.94").modes[0].notes[0]


def test_one_mode_that_is_priced_by_the_games_return_is_not_moved_alone():
    with pytest.raises(InputError, match="with no --mode"):
        design("roll-under", "0.94", "Under")


def test_words_that_quote_the_old_return_are_pointed_out():
    game = {"kind": "wheel", "mode": [{"pays": [0, 1.9]}], "about": "It has 2 halves."}
    assert design(game, "0.9").notes == ()
    quoting = game | {"text": "It returns 95 coins in 100."}
    (note,) = design(quoting, "0.9").notes
    assert note.startswith("Its text may still give the old prizes or return.")
    assert design(quoting | {"payout": {"rtp": 0.95}}, "0.95").notes == ()
