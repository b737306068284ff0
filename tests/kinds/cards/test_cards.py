"""Counts, deals and samples of card games, against a brute force and the published figures."""

import tomllib
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb, perm
from random import Random

import numpy as np
import pytest
from scipy.stats import chisquare

from plainodds import FileError, InputError, load_game, prove, simulate
from plainodds.kinds.cards import hands
from plainodds.kinds.cards.game import CardsGame
from tests.contract.reference import assert_javascript_replays
from tests.formula.brute import MEASURES, names_of, random_formula
from tests.helpers import ROOT
from tests.kinds.cards.games import cards

DECK = [(rank, suit) for suit in (1, 2, 3, 4) for rank in range(1, 14)]
RING = "A23456789TJQKA"
HANDS = """
  8 if straight and suits == 1 else 7 if alike == 4 else 6 if different == 2 else
  5 if suits == 1 else 4 if straight else 3 if alike == 3 else 5 - different"""


def seen_in(hand, ace=1):
    """The names that a formula has, for Python itself to work it out."""
    letters = sorted(RING[rank - 1] for rank, _ in hand)
    runs = [sorted(RING[start : start + len(hand)]) for start in range(14)]
    suit = [suit for _, suit in hand]
    ranks = [ace if rank == 1 else rank for rank, _ in hand]
    return names_of(ranks) | {"suit": suit, "suits": len(set(suit)), "straight": letters in runs}


def assert_both_sides_count(game, deals):
    """`deals` has each hand's names, and how often it comes up."""
    for mode, formula in game.spec.formulas.items():
        code = compile(formula.text, "formula", "eval")
        right = Counter()
        for names, ways in deals:
            right[int(eval(code, {"pick": 12}, names))] += ways
        pick = (12,) if formula.has_pick else ()
        assert game.count_ways(mode, pick) == game.played_ways(mode, pick) == right, formula


@pytest.mark.parametrize(("decks", "ace"), [(1, "low"), (3, "high")])
def test_two_cards_against_every_pair_in_the_shoe(decks, ace):
    rng = Random(decks)
    scores = [*MEASURES, "suits", "straight", "suit[1] * 20 + x[0]", "x[1] * 3 + suits"]
    scores += ["count(pick) * 3 + suits", "suit[0] in [2, 3] and highest"]
    scores += [f"{random_formula(rng, 2, 1).replace('pick', 'suits')} % 7" for _ in range(4)]
    game = cards(*scores, decks=decks, keys=f'ace = "{ace}"')
    pairs = Counter(permutations(DECK * decks, 2))
    number = 14 if ace == "high" else 1
    assert_both_sides_count(game, [(seen_in(hand, number), n) for hand, n in pairs.items()])
    assert_javascript_replays(game)


def test_three_cards_against_every_three_in_two_decks():
    scores = ["straight * 20 + alike * 4 + suits", "rises * 4 + suits", "x[2] - lowest", "total"]
    game = cards(*scores, "(suit[0] == suit[2]) + 2 * alike", deal=3, decks=2)
    # Only the first suit is fixed, which none of these formulas can tell from another.
    deals = Counter(
        (first, *rest)
        for at, first in enumerate(DECK[:13])
        for rest in permutations(DECK + DECK[:at] + DECK[at + 1 :], 2)
    )
    assert_both_sides_count(game, [(seen_in(hand), 8 * n) for hand, n in deals.items()])


def test_the_five_card_poker_hands_are_the_known_ones():
    game = cards(HANDS, deal=5)
    known = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40]
    assert game.ways() == {score: 120 * count for score, count in enumerate(known)}
    proof = game.prove()
    assert proof.holds
    assert "sample" not in proof.explanation
    assert_javascript_replays(game)


def test_six_cards_of_eight_decks_are_counted_to_the_last_ticket():
    game = cards("suits", "alike", deal=6, decks=8)
    assert game.ways(1)[1] == 4 * perm(104, 6)
    assert game.ways(2)[6] == 13 * perm(32, 6)
    assert game.ways(2)[1] == comb(13, 6) * 720 * 32**6
    assert sum(game.ways(1).values()) == sum(game.ways(2).values()) == perm(416, 6)
    assert_javascript_replays(game)


def test_baccarat_has_its_published_ways():
    text = (ROOT / "examples/baccarat.toml").read_text(encoding="utf-8")
    tables = tomllib.loads(text, parse_float=str)
    game = load_game(tables | {"mode": tables["mode"][1:2]})
    player, tie, banker = 2_230_518_282_592_256, 475_627_426_473_216, 2_292_252_566_437_888
    assert game.ways() == {0: player, 1: tie, 2: banker}
    proof = game.prove()
    assert proof.holds
    assert "a fixed sample of 5,000 rounds" in proof.explanation


def test_the_games_that_ship_have_their_published_returns():
    returns = [proof.highest for proof in prove(["dragon-tiger", ROOT / "examples/pair-plus.toml"])]
    assert returns == [*map(Fraction, ["799/830", "372/415", "799/830", "5397/5525"])]


def test_the_figures_in_dragon_tigers_own_words_are_true():
    game = load_game("dragon-tiger")
    side, tie = (game.policy(mode).table for mode in ("Dragon", "Tie"))
    assert tie.hit_frequency == Fraction(31, 415)
    for figure in (f"{float(1 - side.rtp):.2%}", f"{float(tie.rtp):.2%}", "31 of the other 415"):
        assert figure in game.spec.about["en"]
    assert game.policy(bets=["Dragon=10", "Tiger=10"]).table.ways.keys() == {1, Fraction(1, 2)}


def test_bets_that_see_different_things_are_counted_and_sampled_on_one_deal():
    scores = ("x[0] > x[1]", "suits == 1", "count(pick) > 0")
    game = cards(*scores, decks=2, top="together = true", price="pays = [0, 2]")
    right = Counter(
        Fraction(2 * ((a > b) + 2 * (a_suit == b_suit) + 4 * (13 in (a, b))), 7)
        for (a, a_suit), (b, b_suit) in permutations(DECK * 2, 2)
    )
    bets = ["1=10", "2=20", "3:king=40"]
    assert game.policy(bets=bets).table.ways == right
    assert abs(simulate(game, bets=bets, rounds=100_000, seed=1).runs[0].distance) < 4


def test_bets_that_see_too_much_between_them_are_refused():
    game = cards("x[0]", "suits", deal=6, top="together = true")
    with pytest.raises(InputError, match="Between them, these bets tell 19,307,236 deals"):
        game.policy(bets=["1=10", "2=10"])


def test_every_ticket_is_another_deal_of_the_shoe():
    game = cards("1", decks=2)
    dealt = Counter(game.result(1, ticket) for ticket in range(game.tickets(1)))
    assert dealt == Counter(permutations([*range(1, 53)] * 2, 2))


def test_a_hand_that_the_shoe_cannot_deal_is_not_a_mistake_of_the_formula():
    assert cards("9 // (5 - alike)", "9 // (suits - 1) if alike > 1 else 0", deal=5).modes == (1, 2)
    with pytest.raises(FileError, match=r"0 on the result \[1, 1\] in the suits \[1, 1\]"):
        cards("9 // (suits - 1) if alike > 1 else 0", decks=2)


@pytest.mark.parametrize("score", ["straight", "suit[0] + x[2]"], ids=["every hand", "a sample"])
def test_a_proof_fails_if_real_rounds_put_the_cards_back(score, monkeypatch):
    def with_replacement(self, mode, ticket):
        return tuple(ticket // 52**place % 52 + 1 for place in range(3))

    assert cards(score, deal=3).prove().holds
    monkeypatch.setattr(CardsGame, "result", with_replacement)
    assert not cards(score, deal=3).prove().holds


def test_a_proof_fails_if_the_count_puts_the_cards_back(monkeypatch):
    monkeypatch.setattr(hands, "_repeats", lambda rows: [0 * row for row in rows])
    assert not cards("x[0] == x[1]").prove().holds


def rounds_scoring(game, wanted, rounds):
    """The same seed deals the same cards, whichever score is paid."""
    units = {score: int(score == wanted) for score in game.ways()}
    return game.player(1, (), units).play(np.random.SFC64(1), rounds)


@pytest.mark.parametrize(("deal", "decks", "ace"), [(2, 1, "low"), (4, 3, "high"), (6, 8, "low")])
def test_the_sampler_deals_each_score_as_often_as_it_should(deal, decks, ace):
    game = cards(
        "(highest > 12) * 30 + min(alike, 3) * 4 + suits",
        deal=deal,
        decks=decks,
        keys=f'ace = "{ace}"',
    )
    ways, rounds = game.ways(), 100_000
    counts = np.array([rounds_scoring(game, score, rounds) for score in ways])
    due = np.array([rounds * count / game.tickets(1) for count in ways.values()])
    common = due > 10
    assert counts.sum() == rounds
    scaled = due[common] * counts[common].sum() / due[common].sum()
    assert chisquare(counts[common], scaled).pvalue > 1e-4


def test_a_rank_is_picked_by_its_number_or_its_name():
    game = cards("count(pick)", keys='ace = "high"', price="pays = [0, 5, 50]")
    assert game.picks(1) == [(rank,) for rank in range(2, 15)]
    assert game.policy(pick="Ace").pick == (14,)
    assert game.settle(1, [1, 14], [14]).multiplier == 50
    assert abs(simulate(game, pick=14, rounds=100_000, seed=1).runs[0].distance) < 4


def test_a_result_needs_cards_that_the_shoe_has():
    assert cards("alike", decks=2).settle(1, [7, 7]).score == 2
    for result in ([7, 7], [0, 1], [53, 1], [1], [1, 2, 3]):
        with pytest.raises(InputError, match="That cannot give"):
            cards("alike").settle(1, result)


def test_the_hash_follows_the_shoe_and_not_the_names():
    kinds = product((1, 2), (2, 3), ("", 'ace = "high"'))
    games = [cards("total", decks=decks, deal=deal, keys=keys) for decks, deal, keys in kinds]
    assert len({game.spec.rules_hash for game in games}) == 8
    assert cards("total", keys='places = ["A", "B"]').spec.rules_hash == games[0].spec.rules_hash


@pytest.mark.parametrize(
    ("score", "keys", "key", "message"),
    [
        ("suit[0]", {"deal": 5}, "mode[1].score", "Deal at most 4, or leave out suit[…]."),
        ("x[0] + suits", {"deal": 6}, "mode[1].score", "Deal at most 5, or leave out either suits"),
        (
            " + ".join(["x[0] % x[1] % x[2] % x[3]"] * 35) + " + pick * 0",
            {"deal": 6},
            "mode[1].score",
            "steps for each",
        ),
        ("total", {"deal": 7}, "cards.deal", "from 1 to 6"),
        ("total", {"decks": 9}, "cards.decks", "from 1 to 8"),
        ("total", {"keys": 'ace = "both"'}, "cards.ace", "low"),
        ("total", {"keys": 'places = ["A"]'}, "cards.places", "Give one name for each card."),
        ("total", {"keys": 'places = ["A", "Far too long a name"]'}, "cards.places[2]", "12 fit"),
        ("suit[2]", {}, "mode[1].score", "suit takes a plain number from 0 to 1."),
        ("suit == 1", {}, "mode[1].score", "suit needs a place"),
        ("flush", {}, "mode[1].score", "A flush is: suits == 1"),
        ("strait", {}, "mode[1].score", "Did you mean straight?"),
        ("1", {"top": '[terms]\nsuits = "1"'}, "terms.suits", "already has a meaning"),
    ],
    ids=lambda each: str(each)[:16],
)
def test_a_bad_file_gets_one_clear_error(score, keys, key, message):
    with pytest.raises(FileError) as refusal:
        cards(score, **keys)
    assert refusal.value.key == key
    assert message in refusal.value.problem
