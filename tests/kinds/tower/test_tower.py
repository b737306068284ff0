from fractions import Fraction
from itertools import combinations, product
from math import floor

import pytest

from plainodds import FileError, InputError, MoveError, load_game, risk, sheet, simulate
from plainodds.core.entries import Entry, MismatchError
from plainodds.core.receipts import receipt
from plainodds.kinds.tower.spec import Tower
from tests.contract.reference import assert_javascript_replays
from tests.kinds.tower.files import tower_file
from tests.test_docs import follow

TOWER = load_game("tower")
PAYOUTS = [
    (None, "rtp = 0.96"),
    (None, "rtp = 0.96\ndecimals = 1"),
    (None, "rtp = 0.96\ncap = 3"),
    (None, 'rtp = 0.96\ncap = 2\nat_cap = "pay"'),
    ([1.2, 2, 2.5], ""),
    ([1.2, 2, 2.5], 'rtp = 0.96\ncap = 2\nat_cap = "pay"'),
]


def brute_force(floors, doors, traps, pays, payout):
    """Every board, and for each path that can be played, its prize and the boards it survives."""
    by_floor = [combinations(range(n * doors, (n + 1) * doors), traps) for n in range(floors)]
    boards = [frozenset().union(*layouts) for layouts in product(*by_floor)]
    paths, going_on = {}, [()]
    for path in going_on:
        for cell in range(len(path) * doors, min(len(path) + 1, floors) * doors):
            left = sum(board.isdisjoint((*path, cell)) for board in boards)
            prize = Fraction(str(pays[len(path)])) if pays else payout.rtp * len(boards) / left
            if payout.decimals:
                prize = Fraction(floor(prize * 10**payout.decimals), 10**payout.decimals)
            if payout.at_cap == "pay" and prize >= payout.cap:
                paths[*path, cell] = payout.cap, left
            elif not payout.cap or prize <= payout.cap:
                paths[*path, cell] = prize, left
                going_on.append((*path, cell))
    return boards, paths


@pytest.mark.parametrize(("pays", "payout"), PAYOUTS)
@pytest.mark.parametrize(("doors", "traps"), [(2, 1), (3, 2), (4, 1), (5, 2)])
def test_a_tower_agrees_with_a_brute_force(doors, traps, pays, payout):
    game = load_game(tower_file(3, doors, traps, pays, payout))
    boards, paths = brute_force(3, doors, traps, pays, game.spec.payout)
    returns = {path: prize * left / len(boards) for path, (prize, left) in paths.items()}
    assert {game.tower().board(number) for number in range(len(boards))} == set(boards)

    proof = game.prove()
    assert (proof.lowest, proof.highest) == (min(returns.values()), max(returns.values()))
    assert (returns[proof.lowest_path], returns[proof.highest_path]) == (
        proof.lowest,
        proof.highest,
    )
    assert (proof.positions, proof.counts_agree) == (len(paths), True)
    steps = {(s.step, s.lowest_multiplier, s.most_ways, s.highest_rtp) for s in game.prizes()}
    assert steps == {(len(path), *paths[path], returns[path]) for path in paths}
    for path, (prize, left) in paths.items():
        position = game.position(1, path)
        assert (position.multiplier, position.boards_left) == (prize, left)
        assert position.available == tuple(p[-1] for p in paths if p[:-1] == path)
        assert game.policy(1, path=path).distribution.rtp == returns[path]
    deepest = max(paths, key=len)
    for odds in game.position(1, deepest).cells:
        safe = sum(board.isdisjoint((*deepest, odds.cell)) for board in boards)
        assert odds.safe_chance == Fraction(safe, paths[deepest][1])


@pytest.mark.parametrize(("pays", "payout"), PAYOUTS)
def test_the_page_plays_as_python_does(pays, payout):
    assert_javascript_replays(load_game(tower_file(3, 5, 2, pays, payout)))


def test_the_shipped_tower_returns_exactly_96_percent():
    proofs = [TOWER.prove(mode) for mode in TOWER.modes]
    assert {(p.verdict, p.lowest, p.warnings) for p in proofs} == {("exact", Fraction(24, 25), ())}
    assert TOWER.floor_prizes("Hard")[::7] == [Fraction("1.92"), Fraction("245.76")]


def test_the_proof_fails_if_traps_are_laid_unevenly(monkeypatch):
    fair = Tower.board
    monkeypatch.setattr(Tower, "board", lambda tower, number: fair(tower, number) - {5} | {4})
    proof = load_game(tower_file()).prove()
    assert (proof.verdict, proof.counts_agree, proof.highest_path[1]) == ("exceeded", False, 5)


def test_the_proof_fails_if_the_formula_miscounts(monkeypatch):
    fair = Tower.boards_left
    monkeypatch.setattr(Tower, "boards_left", lambda tower, n: fair(tower, n) + (n == 2))
    proof = load_game(tower_file()).prove()
    assert (proof.verdict, proof.counts_agree) == ("unproved", False)


def test_the_sampler_lays_traps_and_so_shows_an_uneven_floor(monkeypatch):
    def distance():
        (run,) = simulate(load_game(tower_file()), path=[1, 3, 8], rounds=200_000, seed=1).runs
        return abs(run.distance)

    assert distance() < 3
    monkeypatch.setattr(Tower, "layouts", ((0,), (1,), (2,), (2,)))
    assert distance() > 5


def test_the_largest_tower_is_proved_sampled_and_sheeted():
    game = load_game(tower_file(20, 6, 3))
    proof, top = game.prove(), game.policies()[-1]
    assert (proof.verdict, proof.positions) == ("exact", sum(6**n for n in range(1, 21)))
    assert (top.distribution.tickets, top.top_multiplier) == (20**20, Fraction(24, 25) * 2**20)
    assert len(simulate(game, rounds=1000).runs) == len(sheet(game).lines) == 4
    assert risk(game, path=top.path, balance=100, rounds=10).ruin_chance > 0.99
    assert_javascript_replays(game)


def test_a_round_ends_at_a_trap_or_on_the_roof():
    play = load_game(tower_file(2)).start_on(1, {0, 4}).open(1)
    assert (play.outcome, play.bank().multiplier) == ("playing", Fraction("1.44"))
    assert (play.open(4).outcome, play.open(4).multiplier) == ("trap", 0)
    assert (play.open(5).outcome, play.open(5).multiplier) == ("banked", Fraction("2.16"))


@pytest.mark.parametrize(("cells", "floor"), [([4], 2), ([0, 1], 1), ([0, 4, 12], 4)])
def test_doors_open_one_to_a_floor_from_the_bottom(cells, floor):
    with pytest.raises(MoveError, match=f"Cell {cells[-1]} cannot be opened .* on floor {floor}"):
        TOWER.position(1, cells)
    with pytest.raises(InputError, match=f"is on floor {floor}, but it is move {len(cells)}"):
        TOWER.policy(1, path=cells)


def test_a_path_stops_at_the_cap():
    assert TOWER.with_payout(cap=4).policy("Hard", path=[0, 2, 4, 6]).opened == (0, 2)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"floors": 4}, "floors"),
        ({"doors": 2}, "doors"),
        ({"board": [0, 1, 8]}, "board"),
        ({"board": [2, 4, 8]}, "receipt"),
        ({"moves": [1, 6]}, "moves"),
        ({"moves": [0, 3]}, "moves"),
        ({"moves": []}, "moves"),
        ({"moves": [1, 4]}, "outcome"),
        ({"outcome": "forfeited", "board": None, "moves": [1, 3, 6]}, "moves"),
    ],
)
def test_a_replay_names_the_field_that_was_changed(change, field):
    game, coins = load_game(tower_file()), {"balance": 0, "carry": 0}
    entry = {"number": 1, "before": coins, "after": coins, "outcome": "banked", "salt": "ab"}
    entry |= {"floors": 3, "doors": 3, "board": [0, 4, 8], "moves": [1, 3]}
    entry["receipt"] = receipt("ab", entry["board"])
    assert game.replay(1, Entry(**entry)) == Fraction("2.16")
    with pytest.raises(MismatchError) as caught:
        game.replay(1, Entry(**entry | change))
    assert caught.value.field == field


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"traps": 3}, r"mode\[1\].traps: 3 traps among 3 doors leave no safe door. Use at most 2"),
        ({"traps": 0}, r"mode\[1\].traps: must be a whole number from 1"),
        ({"floors": 21}, r"mode\[1\].floors: must be a whole number from 1 to 20, not 21"),
        ({"doors": 7}, r"mode\[1\].doors: must be a whole number from 2 to 6, not 7"),
        ({"pays": [1.4, 2]}, r"mode\[1\].pays: there are 3 floors, but prizes for only 2. Give"),
        ({"pays": [1, 1.4, 2, 3]}, r"mode\[1\].pays: .* for no step at all. Remove it"),
        ({"pays": [1.4, 2, 1.9]}, r"mode\[1\].pays: step 3 falls from 2 to 1.9. Make each"),
        ({"pays": [1.4, 2, 3], "payout": "decimals = 1"}, "payout.decimals: .* Remove one"),
        ({"payout": ""}, "payout.rtp: this is missing. Add it"),
        ({"payout": "rtp = 0.96\ncap = 1.2"}, "payout.cap: .* pays 1.44, .* Raise the cap"),
        ({"payout": 'rtp = 0.96\nat_cap = "pay"'}, "payout.at_cap: there is no cap to pay. Add"),
    ],
)
def test_a_mistake_names_its_key_cause_and_cure(keys, message):
    with pytest.raises(FileError, match=message):
        load_game(tower_file(**keys))


def test_the_example_in_the_docs():
    games = []
    follow("docs/kinds/tower.md", lambda text: games.append(load_game(text)))
    assert [games[0].prove(mode).verdict for mode in games[0].modes] == ["exact", "at-most"]


def test_whatever_decides_a_round_changes_the_hash():
    changes = [{}, {"floors": 4}, {"doors": 4}, {"traps": 2}, {"pays": [1, 2, 3]}]
    assert len({load_game(tower_file(**each)).spec.rules_hash for each in changes}) == len(changes)
    assert load_game(tower_file()).spec.rules_hash == "7f1dc01dd2808b0f"


def test_a_tower_gives_its_chances_once_its_prizes_are_taken_away():
    game = load_game(tower_file(pays=[1, 2, 3], payout="")).with_payout(rtp=1, pays={1: None})
    assert [step.lowest_multiplier for step in game.prizes()] == [1.5, 2.25, 3.375]


@pytest.mark.parametrize(("decimals", "said"), [(1, "1 decimal place."), (2, "2 decimal places.")])
def test_the_rounding_is_told_with_a_real_plural(decimals, said):
    game = load_game(tower_file(payout=f"rtp = 0.96\ndecimals = {decimals}"))
    assert game.price_rules()["decimals"].endswith(said)
