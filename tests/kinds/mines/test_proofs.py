from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import combinations, islice, product
from math import comb
from operator import and_
from unittest.mock import patch

import pytest

from plainodds import load_game, prove
from plainodds.families.steps.prices import Prices
from plainodds.kinds.mines import proofs
from plainodds.kinds.mines.diagram import START
from plainodds.kinds.mines.proofs import short_sets
from tests.helpers import EXAMPLES, brute_boards, mines_file, write_game
from tests.kinds.mines.brute_force import BruteForce
from tests.kinds.mines.small_games import PAYOUTS, random_games

RTP = Fraction(24, 25)
NO_THREE = '[[rule]]\nshape = ["XX", "XX"]\nforbid = [3]\n'


def assert_complete(proof, truth):
    assert (proof.lowest, proof.highest) == (truth.lowest, truth.highest)
    assert truth.returns(proof.lowest_path) == truth.lowest
    assert truth.returns(proof.highest_path) == truth.highest
    assert (proof.positions, proof.top_multiplier) == (len(truth.positions), truth.top)
    assert (proof.verdict, proof.counts_agree) == (truth.verdict, True)


def assert_steps(steps, truth):
    """A step's ranges are the true ones. If it is `bounded`, they hold the true ones."""
    true_steps = list(truth.steps())
    assert [step.step for step in steps] == list(range(1, len(steps) + 1))
    assert len(steps) >= len(true_steps)
    assert all(step.bounded for step in steps[len(true_steps) :])
    for step, true in zip(steps, true_steps, strict=False):
        found = [
            (step.fewest_ways, step.most_ways),
            (step.lowest_multiplier, step.highest_multiplier),
            (step.lowest_rtp, step.highest_rtp),
        ]
        assert step.bounded or found == true
        assert all(a <= b and y <= z for (a, z), (b, y) in zip(found, true, strict=True))


def on_a_large_board(game):
    with patch.object(proofs.exhaustive, "MAX_CELLS", 0):
        return game.prove(), game.prizes()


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
        truth = BruteForce(game)
        assert_complete(game.prove(), truth)
        assert_steps(game.prizes(), truth)
        assert not any(step.bounded for step in game.prizes())


@pytest.mark.parametrize("payout", PAYOUTS)
def test_symmetry_agrees_with_a_brute_force(tmp_path, payout):
    for game in random_games(tmp_path, payout, 5, rules=(0, 0)):
        assert game.prove().method == "symmetry"
        assert_complete(game.prove(), truth := BruteForce(game))
        assert_steps(game.prizes(), truth)


@pytest.mark.parametrize("payout", PAYOUTS)
def test_a_large_board_is_exact_where_its_sets_fit(tmp_path, payout):
    exact = 0
    for game in random_games(tmp_path, payout, 15):
        (proof, steps), truth = on_a_large_board(game), BruteForce(game)
        assert_steps(steps, truth)
        if proof.range_is == "reached":
            assert (proof.lowest, proof.highest) == (truth.lowest, truth.highest)
            assert truth.returns(proof.lowest_path) == truth.lowest
            assert truth.returns(proof.highest_path) == truth.highest
            exact += proof.method != "symmetry"
        # Only a cap that ends some rounds of a step and not others leaves the rest to bounds.
        assert payout == "pay" or not any(step.bounded for step in steps)
    assert exact >= 3


@pytest.mark.parametrize("keys", [{"decimals": 1, "cap": 20}, {"decimals": 0, "cap": None}])
def test_short_sets_keep_every_count_that_decides_a_figure(keys):
    """The random games are so small that nearly every count is the largest or least of a block."""
    game = load_game(mines_file(4, 4, 6, NO_THREE))
    proof, steps = on_a_large_board(game.with_payout(**keys))
    assert (proof.method, steps) == ("every-set", game.with_payout(**keys).prizes())


def checked_bounds(game, sets=0):
    """The method and verdict for a large board with few sets counted, held against the truth."""
    with patch.object(short_sets, "MAX_SETS", sets):
        (proof, steps), truth = on_a_large_board(game), BruteForce(game)
    assert_steps(steps, truth)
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
    assert proof.method == "symmetry" or (proof.positions, proof.counts_agree) == (None, None)
    return proof.method, proof.verdict


@pytest.mark.parametrize(
    ("payout", "met"),
    [
        ("formula", {("identity", "exact")}),
        ("cap", {("identity", "exact")}),
        ("decimals", {("bounds", "at-most")}),
        ("ladder", {("bounds", "at-most"), ("witness", "exceeded")}),
        ("pay", {("bounds", "at-most")}),
        ("paid ladder", {("bounds", "at-most")}),
    ],
)
def test_the_arguments_for_large_boards_never_claim_more_than_is_true(tmp_path, payout, met):
    games = enumerate(random_games(tmp_path, payout, 40))
    assert {checked_bounds(game, sets=index % 2 * 50) for index, game in games} >= met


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
    fair = Prices.uncapped

    def generous(prices, opened, boards_left):
        paid = fair(prices, opened, boards_left)
        return paid + Fraction(1, 10**30) if (opened, boards_left) == (5, 13) else paid

    monkeypatch.setattr(Prices, "uncapped", generous)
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


@pytest.mark.parametrize(("name", "method"), [("classic", "symmetry"), ("kings", "every-position")])
def test_a_shipped_game_returns_exactly_96_percent(name, method):
    for proof in prove(name):
        assert (proof.method, proof.verdict, proof.lowest) == (method, "exact", RTP)
        assert not proof.warnings


def test_classic_mines_counts_its_positions():
    # Every set that leaves two boards or more: one board alone would pay 2208, above the cap.
    assert prove("classic", 3)[0].positions == sum(comb(25, size) for size in range(1, 22))


def test_groups_that_forbid_nothing_take_the_short_cut():
    groups = [list(group) for group in islice(combinations(range(25), 4), 2000)]
    rule = f"[[rule]]\ngroups = {groups}\nallow = [0, 1, 2, 3, 4]"
    (proof,) = prove(mines_file(5, 5, 12, rule))
    assert (proof.method, proof.verdict) == ("symmetry", "exact")


def test_the_proof_and_the_prizes_share_one_survey():
    game = load_game("row-ends")
    with patch.object(proofs, "survey", wraps=proofs.survey) as survey:
        assert game.prove(3).top_multiplier == game.prizes(3)[-1].highest_multiplier
    assert survey.call_count == 1


def test_a_proof_of_many_modes_samples_the_boards_of_each_once():
    game = load_game("classic")
    with patch("plainodds.kinds.mines.game.fixed_sample", return_value=[0]) as sample:
        prove(game)
    assert sample.call_count == len(game.modes)


def test_a_fair_ladder_on_a_large_board_is_exact():
    payout = "rtp = 0.96\nladder = { 3 = [1.06, 1.18, 1.32] }"
    game = load_game(mines_file(5, 6, 3, NO_THREE, payout))
    proof, boards = game.prove(), brute_boards(5, 6, game.spec.groups, 3)
    safe_on = [sum(1 << n for n, mines in enumerate(boards) if c not in mines) for c in range(30)]
    returns = [
        step * reduce(and_, cells).bit_count() / len(boards)
        for size, step in enumerate(game.spec.payout.ladder[3], 1)
        for cells in combinations(safe_on, size)
    ]
    assert (proof.method, proof.verdict) == ("every-set", "at-most")
    assert (proof.lowest, proof.highest) == (min(returns), max(returns))
    assert round(proof.highest, 4) == Fraction("0.9555")


@pytest.mark.parametrize("mines", [10, 30])
def test_short_sets_are_exact_where_a_float_could_not_hold_the_boards(monkeypatch, mines):
    monkeypatch.setattr(short_sets, "MAX_SETS", 3000)
    rule = "[[rule]]\ngroups = [[0, 63], [5, 9]]\nforbid = [1]"
    game = load_game(mines_file(8, 8, mines, rule, "rtp = 0.96\ndecimals = 12"))
    boards, step = game.boards(), game.prizes()[1]
    counts = {boards.count(pair) for pair in combinations([0, 63, 5, 9, 20, 21], 2)}
    returns = [game.multiplier(mines, 2, left) * left / boards.count() for left in counts]
    assert (step.fewest_ways, step.most_ways, step.bounded) == (min(counts), max(counts), False)
    assert (step.lowest_rtp, step.highest_rtp) == (min(returns), max(returns))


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
    fair = Prices.uncapped

    def faulty(prices, opened, boards_left):
        paid = fair(prices, opened, boards_left)
        return paid and paid * (Fraction(error) if opened == 3 else 1)

    monkeypatch.setattr(Prices, "uncapped", faulty)
    (proof,) = prove(game)
    assert (proof.method, proof.verdict, proof.holds) == ("witness", verdict, False)
