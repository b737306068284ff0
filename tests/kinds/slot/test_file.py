"""A slot's file: its defaults, its hash, and one clear error for each mistake."""

import pytest

from plainodds.errors import FileError
from tests.kinds.slot.games import TINY, slot_game

WAYS = {"lines": "ways", "cost": 10}
WILD = {"reels": ["A B S", "A B S W", "A B S W"]}
ALWAYS = ["S", "S", "S A B"]


def scatter(**keys):
    return {"scatter": {"symbol": "S", **keys}}


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"reels": None}, "slot.reels", "missing"),
        ({"reels": ["A B S"] * 2}, "slot.reels", "3 to 6 reels, not 2"),
        ({"reels": ["A B S"] * 7}, "slot.reels", "3 to 6 reels, not 7"),
        ({"reels": ["A B S", "", "A"]}, "slot.reels[2]", "symbols in quotes"),
        ({"reels": ["A B S", "A", "A " * 1001]}, "slot.reels[3]", "limit is 1,000"),
        ({"reels": ["A B S", "A|B", "A"]}, "slot.reels[2]", "without | or *"),
        ({"reels": ["A B S", "A, B, S", "A"]}, "slot.reels[2]", "spaces alone"),
        ({"reels": ["A B S", "A", " ".join(map(str, range(30)))]}, "slot.reels", "limit is 32"),
        ({"rows": 5}, "slot.rows", "4"),
        ({"lines": ["11"]}, "slot.lines[1]", "each of the 3 reels"),
        ({"lines": ["111", "121"]}, "slot.lines[2]", "from 1 to 1"),
        ({"lines": ["111", "111"]}, "slot.lines[2]", "twice"),
        ({"lines": ["111"] * 51}, "slot.lines", "limit is 50"),
        ({"lines": []}, "slot.lines", "empty list"),
        ({"lines": "ways"}, "slot.cost", "cost = 25"),
        ({"pays": {"a": {3: 1}}}, "slot.pays.a", "Did you mean A?"),
        ({"pays": {"A": 5}}, "slot.pays.A", "{ 3 = 5 }"),
        ({"pays": {"A": {4: 1}}}, "slot.pays.A", "at most 3"),
        ({"pays": {"A": {0: 1}}}, "slot.pays.A", "Count from 1"),
        ({"pays": {"A": {3: -1}}}, "slot.pays.A", "-1"),
        ({"pays": {"A": {3: 10**8}}}, "slot.pays", "10,000,000"),
        ({"pays": {"A": {3: "0.000001"}}}, "slot.pays", "100,000 parts"),
        ({"pays": {"S": {3: 1}}}, "slot.pays.S", "slot.scatter.pays"),
        ({"pays": {"A A": 1}}, "slot.pays.A A", "2 parts, for 3 reels"),
        ({"pays": {"A A Z": 1}}, "slot.pays.A A Z", "on no reel"),
        ({"pays": {"A A A": {3: 1}}}, "slot.pays.A A A", "one prize"),
        ({"pays": {"A A A": 1, "A  A A": 2}}, "slot.pays.A  A A", "twice"),
        ({"pays": {"A": {3: 0}}, "scatter": None}, "slot.pays", "nothing pays"),
        ({"wilds": {"S": 1}}, "slot.wilds.S", "scatter cannot be a wild"),
        (WAYS | {"pays": {"A A A": 1}}, "slot.pays.A A A", "needs a line"),
        (WAYS | {"wilds": {"B": 1}}, "slot.reels[1]", "first reel"),
        (WAYS | WILD | {"wilds": {"W": 2}}, "slot.wilds.W", "multiplier is 1"),
        (WAYS | WILD | {"wilds": {"W": 1}, "pays": {"W": {3: 1}}}, "slot.pays.W", "no run"),
        ({"scatter": {"symbol": "Z"}}, "slot.scatter.symbol", "on no reel"),
        (scatter(spins={3: 27}), "slot.scatter.spins", "need never end"),
        (scatter(spins={3: 3}) | {"free": {"reels": ALWAYS}}, "slot.scatter.spins", "never end"),
        (scatter(pays={4: 1}), "slot.scatter.pays", "at most 3"),
        ({"free": {"reels": ["A B"] * 4}}, "slot.free.reels", "4 strips"),
        ({"pictures": {"A": "dragon"}}, "slot.pictures.A", "There are: "),
        ({"names": {"Z": "Zed"}}, "slot.names", "on no reel"),
        ({"top": {"payout": {"cap": 100}}}, "payout.cap", "free spins"),
        ({"top": {"payout": {"decimals": 2}}}, "payout.decimals", "rounds none"),
    ],
)
def test_a_mistake_is_named(changes, key, words):
    with pytest.raises(FileError) as caught:
        slot_game(**changes)
    assert caught.value.key == key
    assert words in caught.value.problem


def test_by_default_there_is_one_line_through_the_middle_of_three_rows():
    machine = slot_game(rows=None, lines=None, scatter=None).spec.machine
    assert (machine.rows, machine.lines, machine.cost) == (3, ((1, 1, 1),), 1)


def test_the_hash_follows_all_that_decides_a_prize_and_nothing_else():
    changes = [
        {},
        {"reels": ["A S B", "A B S", "A B S"]},
        {"cost": 2},
        {"free": {"times": 2}},
        {"free": {"times": 3, "reels": ["A B"] * 3}},
        {"wilds": {"B": 1}},
        {"wilds": {"B": 2}},
        {"pays": TINY["pays"] | {"B": {3: 6}}},
        {"pays": TINY["pays"] | {"B * *": 1}},
        scatter(pays={3: 2}, spins={3: 2}),
        scatter(pays={3: 1}, spins={3: 3}),
    ]
    assert len({slot_game(**each).spec.rules_hash for each in changes}) == len(changes)
    reordered = dict(reversed(TINY["pays"].items()))
    dressed = slot_game(names={"A": "Ace"}, pictures={"B": "boat"}, pays=reordered)
    # Exported histories name their rules by this.
    assert dressed.spec.rules_hash == slot_game().spec.rules_hash == "35c7848a08bbc64e"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"scatter": None}, "no scatter wins free spins"),
        ({"wilds": {"B": 1}, "pays": {"A": {3: 1}}}, "a line full of it pays nothing"),
        ({"pays": {"A": {3: 2}, "A A A": 1}}, "never paid: A A A."),
        ({"reels": ["A B S", "A B S", "A S"], "cost": 9}, "never paid: 3 B."),
    ],
)
def test_what_an_author_may_not_have_meant_gets_a_warning(changes, words):
    assert any(words in warning for warning in slot_game(**changes).prove().warnings)
    assert not slot_game(cost=9).prove().warnings


def test_a_prize_that_is_never_paid_is_among_the_doubts_that_build_shows():
    (doubt,) = slot_game(pays={"A": {3: 2}, "A A A": 1}).doubts()
    assert doubt == "these prizes are never paid: A A A."
