"""The keys that price a game: at_cap, at_least, turn, and a ladder with or without rtp."""

from fractions import Fraction
from random import Random

import pytest

from plainodds import FileError, MoveError, load_game
from plainodds.core.entries import Entry, MismatchError
from plainodds.kinds.mines.shapes import turned
from tests.helpers import mines_file
from tests.kinds.mines.brute_force import BruteForce
from tests.kinds.mines.small_games import PAYOUTS, random_games

PAY = 'rtp = 0.96\ncap = 2\nat_cap = "pay"'
ROW_ENDS = '[[rule]]\nshape = ["X..X"]\nallow = [0, 2]'


def entry(game, board, moves, outcome):
    coins, size = {"balance": 0, "carry": 0}, {"rows": game.spec.rows, "columns": game.spec.columns}
    played = {"board": sorted(board), "moves": moves, "outcome": outcome}
    return Entry(number=1, before=coins, after=coins, **size, **played)


def test_the_cell_that_would_pass_the_cap_pays_it_and_ends_the_round():
    play = load_game(mines_file(2, 2, 1, payout=PAY)).start_on(1, {3}).open(0).open(1)
    assert (play.outcome, play.multiplier) == ("playing", Fraction("1.92"))
    assert (play.position.cells[2].state, play.position.cells[2].multiplier) == ("available", 2)
    assert (play.open(2).outcome, play.open(2).multiplier) == ("banked", 2)


def test_under_a_paid_cap_the_order_of_the_cells_matters():
    game = load_game(mines_file(4, 4, 3, ROW_ENDS, PAY))
    assert game.position(3, [0, 3, 1, 2]).multiplier == 2
    with pytest.raises(MoveError, match=r"Cell 3 cannot be opened after 0,1,2: .* the cap of 2"):
        game.position(3, [0, 1, 2, 3])
    assert game.policy(3, path=[0, 1, 2, 3]).opened == (0, 1, 2)


@pytest.mark.parametrize("payout", PAYOUTS)
def test_rounds_paths_and_replays_agree_with_a_brute_force(tmp_path, payout):
    rng = Random(1)
    for game in random_games(tmp_path, payout, 6):
        truth, cells = BruteForce(game), range(game.spec.cells)
        for board in rng.choices(truth.boards, k=15):
            moves = sorted(rng.sample(cells, len(cells)), key=lambda cell: cell in board)
            moves = moves[: rng.randint(1, len(moves))]
            legal = truth.allows(moves) and board.isdisjoint(moves[:-1])
            past = entry(game, board, moves, "mine" if moves[-1] in board else "banked")
            if not legal:
                with pytest.raises(MismatchError, match="moves"):
                    game.replay(truth.mode, past)
                continue
            play = game.start_on(truth.mode, board)
            for cell in moves:
                opened = frozenset(play.position.opened)
                assert [opened | {each} for each in play.position.available] == truth.moves(opened)
                play = play.open(cell)
            paid = 0 if moves[-1] in board else truth.pays(frozenset(moves))
            assert play.multiplier == game.replay(truth.mode, past) == paid
            assert game.policy(path=moves).distribution.rtp == truth.returns(moves)


@pytest.mark.parametrize(("at_least", "verdict"), [("95.48%", "at-most"), ("95.49%", "short")])
def test_a_return_below_at_least_is_short(at_least, verdict):
    assert (
        load_game("classic").with_payout(decimals=2, at_least=at_least).prove().verdict == verdict
    )


def test_a_ladder_with_no_rtp_states_its_highest_return():
    game = load_game(mines_file(2, 2, 1, payout="ladder = { 1 = [1.2, 1.9] }"))
    proof = game.prove()
    assert (game.rtp, proof.stated, proof.verdict) == (None, Fraction("0.95"), "at-most")


@pytest.mark.parametrize(
    ("shape", "forms"), [(["XX", "XX"], 1), (["XXX"], 2), (["X.", "XX"], 4), (["X..", "XXX"], 8)]
)
def test_a_shape_has_up_to_eight_forms(shape, forms):
    assert len(set(turned(shape))) == len(turned(shape)) == forms


def test_turn_makes_the_same_game_as_a_rule_for_each_form():
    def knights(*shapes, turn=""):
        rules = "".join(f"[[rule]]\nshape = {shape}\n{turn}\nforbid = [2]\n" for shape in shapes)
        return load_game(mines_file(3, 4, 3, rules)).spec.rules_hash

    forms = ["X..", "..X"], ["..X", "X.."], ["X.", "..", ".X"], [".X", "..", "X."]
    assert knights(forms[0], turn="turn = true") == knights(*forms) != knights(forms[0])


def test_a_shape_may_fit_only_when_turned():
    rule = '[[rule]]\nshape = ["XXX"]\nturn = true\nforbid = [2]'
    assert list(load_game(mines_file(3, 2, 2, rule)).spec.groups) == [(0, 2, 4), (1, 3, 5)]


@pytest.mark.parametrize(
    ("rules", "payout", "message"),
    [
        ("", 'rtp = 0.96\nat_cap = "pay"', "payout.at_cap: there is no cap to pay. Add one"),
        ("", 'rtp = 0.96\nat_cap = "cut"', "payout.at_cap: must be 'close' or 'pay', not 'cut'"),
        ("", "cap = 5", "payout.rtp: this is missing. Add it"),
        ("", "ladder = { 1 = [1, 1.2, 1.9, 3.8] }", "ladder.1: .* for no step at all. Remove it"),
        ("", "ladder = { 1 = [1.1, 1.2, 1.9, 3.8] }", "ladder.1: .* Remove the extra steps"),
        ("[[rule]]\ngroups = [0, 1]\nturn = true\nallow = 0", "rtp = 1", "turn: only a shape"),
    ],
)
def test_a_mistake_names_its_key_cause_and_cure(rules, payout, message):
    with pytest.raises(FileError, match=message):
        load_game(mines_file(2, 2, 1, rules, payout))


@pytest.mark.parametrize(("ladder", "warned"), [("[1, 1.28, 1.92]", True), ("[1, 2.1]", False)])
def test_a_leading_1_that_fits_the_board_is_pointed_out(ladder, warned):
    proof = load_game(mines_file(2, 2, 1, payout=f"ladder = {{ 1 = {ladder} }}")).prove()
    assert any("no step at all" in warning for warning in proof.warnings) == warned


def test_a_cap_that_no_prize_comes_near_is_announced_once():
    game = load_game(mines_file(5, 5, [3, 5, 10], payout="rtp = 0.96\ncap = 5000\ndecimals = 2"))
    warnings = {mode: game.prove(mode).warnings for mode in game.modes}
    assert warnings[3] == warnings[5] == ()
    assert "top prize is 3134.87, well under the cap of 5000" in warnings[10][0]
    assert not any(
        "under the cap" in text for text in game.with_payout(at_cap="pay").prove(10).warnings
    )


@pytest.mark.parametrize("name", ["row-ends", "no-three"])
def test_a_cap_that_closes_nothing_or_is_nearly_reached_is_not_announced(name):
    game = load_game(name)
    assert not any(game.prove(mode).warnings for mode in game.modes)


def test_a_game_gives_its_chances_once_its_prices_are_taken_away():
    game = load_game(mines_file(4, 4, 3, ROW_ENDS, f"{PAY}\nladder = {{ 3 = [1.1] }}"))
    bare = dict.fromkeys(["cap", "decimals", "ladder", "at_cap", "at_least"])
    steps = game.with_payout(rtp=1, **bare).prizes()
    assert [(step.lowest_rtp, step.highest_rtp) for step in steps] == [(1, 1)] * 13
