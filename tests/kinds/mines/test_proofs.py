from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, floor
from unittest.mock import patch

import pytest

from plainodds import MinesGame, load_game, prove
from plainodds.kinds.mines import proofs
from plainodds.kinds.mines.diagram import START
from tests.helpers import EXAMPLES, brute_boards, mines_file, write_game
from tests.kinds.mines.small_games import PAYOUTS, random_games

RTP = Fraction(24, 25)
NO_THREE = '[[rule]]\nshape = ["XX", "XX"]\nforbid = [3]\n'


class BruteForce:
    """The game as a tree of choices, from a list of boards. It uses none of the rules' code."""

    def __init__(self, game):
        spec, self.payout, (self.mode,) = game.spec, game.spec.payout, game.modes
        self.cells = range(spec.cells)
        self.boards = brute_boards(spec.rows, spec.columns, spec.groups, self.mode)
        self.left, self.pays, self.value = map(cache, (self.left, self.pays, self.value))
        self.lowest, self.highest = (self.value(frozenset(), pick) for pick in (min, max))
        self.positions, newest = set(), {frozenset()}
        while newest := {after for opened in newest for after in self.moves(opened)}:
            self.positions |= newest
        self.top = max(map(self.pays, self.positions))

    def left(self, opened):
        return sum(opened.isdisjoint(board) for board in self.boards)

    def pays(self, opened):
        payout = self.payout
        if not self.left(opened) or (payout.ladder and len(opened) > len(payout.ladder[self.mode])):
            return None
        paid = payout.rtp * len(self.boards) / self.left(opened)
        if payout.ladder:
            paid = payout.ladder[self.mode][len(opened) - 1]
        elif payout.decimals is not None:
            paid = Fraction(floor(paid * 10**payout.decimals), 10**payout.decimals)
        return None if payout.cap and paid > payout.cap else paid

    def moves(self, opened):
        larger = (opened | {cell} for cell in self.cells if cell not in opened)
        return [after for after in larger if self.pays(after) is not None]

    def value(self, opened, pick):
        going_on = [
            Fraction(self.left(after), self.left(opened)) * self.value(after, pick)
            for after in self.moves(opened)
        ]
        return pick(going_on + ([self.pays(opened)] if opened else []))

    def returns(self, path):
        assert all(frozenset(path[:end]) in self.positions for end in range(1, len(path) + 1))
        return self.pays(frozenset(path)) * self.left(frozenset(path)) / len(self.boards)

    @property
    def verdict(self):
        return "exceeded" if self.highest > RTP else "exact" if self.lowest == RTP else "at-most"


def assert_complete(proof, truth):
    assert (proof.lowest, proof.highest) == (truth.lowest, truth.highest)
    assert truth.returns(proof.lowest_path) == truth.lowest
    assert truth.returns(proof.highest_path) == truth.highest
    assert (proof.positions, proof.top_multiplier) == (len(truth.positions), truth.top)
    assert (proof.verdict, proof.counts_agree) == (truth.verdict, True)


def on_a_large_board(game):
    with patch.object(proofs.exhaustive, "MAX_CELLS", 0):
        return prove(game)


def path_return(game, mode, path):
    end = game.position(mode, path)
    return end.multiplier * end.boards_left / end.boards


def redirect(game, layer, node, mine, target):
    """The game with one edge of its diagram led elsewhere."""
    layers = [each.copy() for each in game.diagram.layers]
    layers[layer][node, mine] = target
    return replace(game, diagram=replace(game.diagram, layers=tuple(layers)))


@pytest.mark.parametrize(
    ("name", "positions", "tops"),
    [
        ("row-ends", [62363, 57030, 48269], ["84.48", "180.48", "314.88"]),
        ("no-three", [65353, 62818, 55904], ["503.04", "689.28", "802.56"]),
    ],
)
def test_every_strategy_of_a_built_in_mines_game_returns_96_percent(name, positions, tops):
    proofs = prove(name)
    assert [proof.mode for proof in proofs] == [3, 4, 5]
    assert [proof.positions for proof in proofs] == positions
    assert [proof.top_multiplier for proof in proofs] == list(map(Fraction, tops))
    for proof in proofs:
        assert (proof.stated, proof.lowest, proof.highest) == (RTP, RTP, RTP)
        assert (proof.verdict, proof.method, proof.holds) == ("exact", "every-position", True)


@pytest.mark.parametrize("payout", PAYOUTS)
def test_every_position_agrees_with_a_brute_force(tmp_path, payout):
    for game in random_games(tmp_path, payout, 20):
        assert_complete(*prove(game), BruteForce(game))


@pytest.mark.parametrize("payout", PAYOUTS)
def test_symmetry_agrees_with_a_brute_force(tmp_path, payout):
    for game in random_games(tmp_path, payout, 5, rules=(0, 0)):
        (proof,) = on_a_large_board(game)
        assert proof.method == "symmetry"
        assert_complete(proof, BruteForce(game))


def checked_bounds(game):
    """The method and verdict of the argument for large boards, once held against the truth."""
    with patch.object(proofs, "_complete", return_value=None):
        (proof,), truth = prove(game), BruteForce(game)
    if proof.method == "witness":
        assert proof.verdict == "exceeded", "the search refuted a bound"
    else:
        assert proof.lowest <= truth.lowest <= truth.highest <= proof.highest
    if proof.verdict != "unproved":
        assert proof.holds == (truth.highest <= RTP)
    assert proof.verdict != "exact" or truth.verdict == "exact"
    for path, rtp in ((proof.lowest_path, proof.lowest), (proof.highest_path, proof.highest)):
        assert path is None or truth.returns(path) == rtp
    assert proof.top_multiplier in (None, truth.top)
    assert (proof.positions, proof.counts_agree) == (None, None)
    return proof.method, proof.verdict


@pytest.mark.parametrize(
    ("payout", "met"),
    [
        ("formula", {("identity", "exact")}),
        ("cap", {("identity", "exact")}),
        ("decimals", {("bounds", "at-most")}),
        ("ladder", {("bounds", "at-most"), ("witness", "exceeded")}),
    ],
)
def test_the_arguments_for_large_boards_never_claim_more_than_is_true(tmp_path, payout, met):
    assert set(map(checked_bounds, random_games(tmp_path, payout, 30))) >= met


@pytest.mark.parametrize(
    ("excess", "met"), [(0, {"at-most", "unproved"}), (Fraction(1, 10**9), {"exceeded"})]
)
def test_bounds_hold_for_a_ladder_at_the_very_edge_of_its_stated_return(tmp_path, excess, met):
    verdicts = set()
    for game in random_games(tmp_path, "formula", 30, rules=(2, 4)):
        truth = BruteForce(game)
        # By size, the least that the formula pays: the most that a ladder may.
        steps = [
            min(truth.pays(opened) for opened in truth.positions if len(opened) == size)
            for size in range(1, min(4, game.spec.cells - truth.mode) + 1)
        ]
        steps[-1] += excess
        payout = replace(game.spec.payout, ladder={truth.mode: tuple(steps)})
        verdicts.add(checked_bounds(replace(game, spec=replace(game.spec, payout=payout)))[1])
    assert verdicts >= met


def test_a_mispriced_ladder_is_beaten_by_a_path_that_can_be_played():
    game = load_game(EXAMPLES / "mispriced-ladder.toml")
    (proof,) = prove(game)
    assert (proof.verdict, proof.holds) == ("exceeded", False)
    assert proof.highest == Fraction("4.48") * 64 / 88 == path_return(game, 3, proof.highest_path)
    assert proof.lowest == path_return(game, 3, proof.lowest_path) < RTP


def test_the_proof_uses_the_multiplier_that_a_round_pays(monkeypatch):
    fair = MinesGame.multiplier

    def generous(game, mode, opened, boards_left):
        paid = fair(game, mode, opened, boards_left)
        return paid + Fraction(1, 10**30) if (opened, boards_left) == (5, 13) else paid

    monkeypatch.setattr(MinesGame, "multiplier", generous)
    (proof,) = prove("row-ends", 3)
    assert (proof.verdict, proof.lowest, len(proof.highest_path)) == ("exceeded", RTP, 5)


def test_any_corrupted_edge_that_changes_the_boards_fails_the_proof(tmp_path):
    game = load_game(write_game(tmp_path, mines_file(3, 3, 4, NO_THREE)))
    valid, failures = set(brute_boards(3, 3, game.spec.groups, 4)), 0
    layers = game.diagram.layers
    for number, widest in enumerate([*map(len, layers[1:]), 2]):
        for node, mine in product(range(START, len(layers[number])), (0, 1)):
            target = (layers[number][node, mine] + 1) % widest
            corrupted = redirect(game, number, node, mine, target)
            boards = corrupted.boards(4)
            intact = set(map(boards.board, range(boards.count()))) == valid
            (proof,) = prove(corrupted)
            assert (proof.holds, proof.counts_agree) == (intact, intact)
            failures += not intact
    assert failures > 40


def test_a_corrupted_diagram_fails_even_with_the_right_number_of_boards():
    game = load_game("row-ends")
    # Swapping two cells' places changes which boards are valid, and not how many.
    first, second, *rest = game.diagram.order
    order = (rest[-2], second, *rest[:-2], first, rest[-1])
    swapped = replace(game, diagram=replace(game.diagram, order=order))
    assert swapped.boards_by_mine_count == game.boards_by_mine_count
    (proof,) = prove(swapped, 3)
    assert (proof.verdict, proof.counts_agree) == ("exceeded", False)


@pytest.mark.parametrize(
    ("name", "mode", "verdict", "lowest", "positions"),
    [
        # Every set that leaves two boards or more: one board alone would pay 2208, above the cap.
        ("classic", 3, "at-most", "0.9548", sum(comb(25, size) for size in range(1, 22))),
        ("kings", 3, "exact", "0.96", 33543759),
        ("mirror", 4, "exact", "0.96", 862680),
    ],
)
def test_every_position_is_covered_up_to_25_cells(name, mode, verdict, lowest, positions):
    (proof,) = prove(EXAMPLES / f"{name}.toml", mode)
    assert (proof.method, proof.verdict, proof.positions) == ("every-position", verdict, positions)
    assert (proof.lowest, proof.highest) == (Fraction(lowest), RTP)


def test_a_large_board_names_its_identity_and_claims_no_count():
    (proof,) = prove(EXAMPLES / "big-no-three.toml", 6)
    assert (proof.method, proof.verdict) == ("identity", "exact")
    assert (proof.positions, proof.top_multiplier, proof.counts_agree) == (None, None, None)


def test_a_large_board_with_no_rule_is_covered_by_symmetry(tmp_path):
    file = write_game(tmp_path, mines_file(8, 8, 1, payout="rtp = 0.96\ndecimals = 2"))
    (proof,) = prove(file)
    assert (proof.method, proof.verdict, proof.positions) == ("symmetry", "at-most", 2**64 - 2)
    assert proof.lowest == Fraction("1.05") * 58 / 64


@pytest.mark.parametrize(("error", "verdict"), [("1.01", "exceeded"), ("0.99", "unproved")])
def test_an_identity_that_a_path_refutes_is_not_claimed(tmp_path, monkeypatch, error, verdict):
    game = load_game(write_game(tmp_path, mines_file(5, 6, 4, NO_THREE)))
    fair = MinesGame.multiplier

    def faulty(game, mode, opened, boards_left):
        paid = fair(game, mode, opened, boards_left)
        return paid and paid * (Fraction(error) if opened == 3 else 1)

    monkeypatch.setattr(MinesGame, "multiplier", faulty)
    (proof,) = prove(game)
    assert (proof.method, proof.verdict, proof.holds) == ("witness", verdict, False)
