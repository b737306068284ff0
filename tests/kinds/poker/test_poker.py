"""Poker's files, commands and history."""

from fractions import Fraction

import pytest

from plainodds import diff, load_game, odds, risk, table
from plainodds.core.editing import as_toml
from plainodds.core.entries import Entry, MismatchError
from plainodds.core.receipts import receipt
from plainodds.errors import FileError, InputError, ProofError
from plainodds.kinds.poker.rows import pay_rows
from plainodds.kinds.poker.sampler import PokerPlayer
from plainodds.site.pages.evidence import gather_evidence
from tests.cli.running import json_of, refusal_of
from tests.contract.shipped import shipped
from tests.helpers import ROOT, write_game
from tests.kinds.poker.tables import cards, game_of, poker_file
from tests.test_docs import follow


@pytest.mark.parametrize(
    ("poker", "pays", "key", "words"),
    [
        ({"pair": "1"}, {"pair": 1}, "poker.pair", "must be a rank"),
        ({"wild": ["2"]}, {"three": 1}, "poker.wild", "not a list"),
        ({}, {"pair": 1}, "mode[1].pays.pair", 'pair = "J"'),
        ({}, {"five": 1}, "mode[1].pays.five", "needs wild cards"),
        ({"wild": 2}, {"four_2": 1}, "mode[1].pays.four_2", "four_wilds"),
        ({"wild": "k"}, {"royal": 1}, "mode[1].pays.royal", "wild_royal"),
        ({}, {"fullhouse": 1}, "mode[1].pays", "Did you mean full_house?"),
        ({}, {"four_a": 1}, "mode[1].pays", "Did you mean four_A?"),
        ({}, {"flush": -1}, "mode[1].pays.flush", "0 or more"),
        ({}, {"flush": 0}, "mode[1].pays", "no hand pays"),
        ({}, [1, 2], "mode[1].pays", "must be a table"),
        ({}, {"royal": 10**6, "flush": "0.0001"}, "mode[1].pays", "1,000,000,000 steps"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(poker, pays, key, words):
    with pytest.raises(FileError) as caught:
        load_game(poker_file(poker, pays))
    assert caught.value.key == key
    assert words in caught.value.problem


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("As Kd 10h 7c", "five cards"),
        ("", "five cards"),
        ("As Kd 10h 7c 2c 3c", "not 6"),
        ("As Kd 10h 7c as", "As comes twice"),
        ("As Kd 1h 7c 2c", "'1h' is not a card"),
        ("As Kd 10x 7c 2c", "'10x' is not a card"),
    ],
)
def test_a_bad_hand_is_refused_with_its_cause(hand, words):
    assert words in refusal_of("odds", "draw-poker", "--hand", hand)


def test_a_hand_that_is_not_text_is_refused():
    with pytest.raises(InputError, match="A hand is text"):
        odds("draw-poker", hand=[0, 1, 2, 3, 4])


@pytest.mark.parametrize(
    ("hand", "held"),
    [
        ("Js 10h Jh Qh Kh", "10h Jh Qh Kh"),
        ("js,TH, jh,qh,kH", "TH jh qh kH"),
        ("Js10hJhQhKh", "10h Jh Qh Kh"),
        ("J♠ 10♥ J♥ Q♥ K♥", "10♥ J♥ Q♥ K♥"),
    ],
)
def test_the_holds_are_ranked_with_their_cards_as_typed(hand, held):
    holds = json_of("odds", "draw-poker", "--hand", hand)["holds"]
    values = [Fraction(hold["value"]) for hold in holds]
    assert (len(holds), values) == (32, sorted(values, reverse=True))
    # A royal flush, a straight flush, 7 flushes, 6 straights and 8 pairs.
    assert (holds[0]["held"], values[0]) == (held.split(), Fraction(500 + 100 + 35 + 24 + 8, 47))


def test_what_the_shipped_game_says_of_itself_is_true():
    game = shipped("draw-poker")
    proof, (best, *others) = game.prove(), odds(game, hand="Js 10h Jh Qh Kh").holds
    assert Fraction("0.9595") < proof.highest < Fraction("0.96")
    assert (proof.warnings, len(others)) == ((), 31)
    assert "Js" not in best.held
    assert best.hit_frequency < Fraction(1, 2)


def test_a_stated_return_far_above_best_play_is_warned_of():
    (warning,) = shipped("draw-poker").with_payout(rtp="0.99").prove().warnings
    assert warning.startswith("best play returns only ≈95.98")


def test_a_table_that_returns_more_than_its_stakes_is_proved_so_and_not_built():
    assert game_of("double").prove().warnings == (
        "it returns more than its stakes, so it cannot be built.",
    )
    with pytest.raises(ProofError, match=r"100\.1725%, more than its stakes"):
        gather_evidence(game_of("double"))


def test_the_cap_and_the_decimals_change_the_prizes():
    file = poker_file({}, {"royal": 800, "flush": "2.59"}, payout={"cap": 100, "decimals": 1})
    assert list(load_game(file).spec.tables[1].prizes.values()) == [0, Fraction("2.5"), 100]


def test_the_hash_follows_the_rules_and_not_their_spelling():
    def hash_of(poker, pays):
        return load_game(poker_file(poker, pays)).spec.rules_hash

    plain = hash_of({"pair": "10"}, {"pair": 1, "flush": 5})
    assert plain == hash_of({"pair": 10}, {"flush": "5x", "four": 0, "pair": 1})
    assert plain != hash_of({"pair": "J"}, {"pair": 1, "flush": 5})
    assert plain != hash_of({"pair": "10", "wild": "2"}, {"pair": 1, "flush": 5})


def test_a_diff_names_the_hands_whose_prizes_changed():
    changes = diff(game_of("jacks"), game_of("bonus")).changes
    prizes = {change.name: (change.old, change.new) for change in changes if change.name}
    assert (prizes["Flush"], prizes["Four aces"]) == ((6, 5), (None, 80))
    assert "Straight" not in prizes


def test_a_grid_has_one_column_for_all_policies():
    (column,) = table(game_of("jacks"), grid=True).grid.columns
    proof = game_of("jacks").prove()
    assert column.returns == (proof.lowest, proof.highest)


def test_fours_that_pay_alike_share_a_row():
    rows = pay_rows(game_of("double"), 1, str)
    names = ["Royal flush", "Four aces", "Four of a kind (2–4)", "Straight flush", "Four of a kind"]
    assert [row.name for row in rows[:5]] == names
    assert sum(row.chance * row.multiplier for row in rows) == game_of("double").prove().highest


def test_audit_and_design_say_why_they_cannot(tmp_path):
    game = write_game(tmp_path, as_toml(poker_file({}, {"flush": 5})))
    (tmp_path / "table.csv").write_text("Score,Multiplier\n5,5\n")
    assert "change with the prizes" in refusal_of("audit", tmp_path / "table.csv", game)
    design = "design", game, "--rtp", "0.9", "--out", tmp_path / "new.toml"
    assert "change with the prizes" in refusal_of(*design)


def test_sampled_sittings_are_really_dealt(monkeypatch):
    def sit():
        return risk(game_of("jacks"), policy="simple", rounds=20, sittings=2000, seed=1)

    exact, sampled = risk(game_of("jacks"), policy="simple", rounds=20), sit()
    assert abs(sampled.ahead_chance - exact.ahead_chance) < 4 * sampled.ahead_standard_error
    play_each = PokerPlayer.play_each
    monkeypatch.setattr(PokerPlayer, "play_each", lambda *given: 0 * play_each(*given))
    assert sit().mean_balance == 600


BOARD = cards("Js 10h Jh Qh Kh Jd 8c 3d 9s 6c")
FORFEIT = {"outcome": "forfeited", "board": None, "seen": BOARD[:5], "moves": []}


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"board": [*BOARD[:8], BOARD[9], BOARD[8]]}, "receipt"),
        ({"board": BOARD[:9]}, "board"),
        ({"board": [*BOARD[:9], BOARD[0]]}, "board"),
        ({"board": [*BOARD[:9], 52]}, "board"),
        ({"moves": [2, 0]}, "moves"),
        ({"moves": [0, 5]}, "moves"),
        ({"seen": BOARD[:9]}, "seen"),
        ({"outcome": "banked"}, "outcome"),
        ({"score": 1}, "score"),
        ({"value": "667/47"}, "value"),
        ({"best_value": "2"}, "best_value"),
        ({"best_moves": [0, 2]}, "best_moves"),
        ({"best_return": "24/25"}, "best_return"),
        (FORFEIT | {"board": BOARD}, "board"),
        (FORFEIT | {"moves": [0]}, "moves"),
        (FORFEIT | {"seen": [1, 1, 2, 3, 4]}, "seen"),
    ],
)
def test_a_replay_names_the_field_that_was_changed(change, field):
    game, coins = shipped("draw-poker"), {"balance": 0, "carry": 0}
    entry = {"number": 1, "before": coins, "after": coins, "outcome": "drawn", "salt": "ab"}
    entry |= {"board": BOARD, "seen": BOARD[:8], "moves": [0, 2], "receipt": receipt("ab", BOARD)}
    entry |= {"score": 3, "value": "4917/3243", "best_moves": [1, 2, 3, 4], "best_value": "667/47"}
    entry["best_return"] = str(game.prove().highest)
    assert (game.replay(1, Entry(**entry)), game.replay(1, Entry(**entry | FORFEIT))) == (3, 0)
    with pytest.raises(MismatchError) as caught:
        game.replay(1, Entry(**entry | change))
    assert caught.value.field == field


def test_the_manual_runs_and_has_the_right_returns():
    text, games = (ROOT / "docs/kinds/poker.md").read_text(encoding="utf-8"), []
    follow("docs/kinds/poker.md", lambda code: games.append(load_game(code)))
    assert games[0].spec.rules_hash == game_of("deuces").spec.rules_hash
    for policy in [*shipped("draw-poker").policies(), game_of("deuces").policy()]:
        assert f"{float(policy.distribution.rtp):.4%}" in text
