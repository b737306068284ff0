from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb
from random import Random

import pytest

from plainodds import InputError, design, load_game, prove
from tests.analysis.designing import dice, figures, keno, plinko, wheel
from tests.cli.running import json_of, refusal_of, text_of

RTP = Fraction(24, 25)


@pytest.mark.parametrize(
    ("rows", "goals"),
    [
        (16, {}),
        (16, {"deviation": 6, "top": 1000}),
        (12, {"deviation": 0.5}),
        (20, {"deviation": 3, "top": 500, "hit": "30%"}),
    ],
)
def test_plinko_returns_exactly_what_is_asked_and_stays_symmetric(rows, goals):
    (mode,) = design(plinko(rows), 0.96, **goals).modes
    pays = list(mode.pays.values())
    rtp, deviation, hit = figures([comb(rows, slot) for slot in range(rows + 1)], pays)
    assert (mode.rtp, mode.hit_frequency) == (rtp, hit)
    assert rtp == RTP
    assert deviation == pytest.approx(goals.get("deviation", mode.standard_deviation), rel=0.05)
    assert max(pays) == mode.top_multiplier == goals.get("top", max(pays))
    assert pays == pays[::-1]
    assert pays[rows // 2 :] == sorted(pays[rows // 2 :])
    assert all((paid * 100).denominator == 1 for paid in pays)


@pytest.mark.parametrize(("numbers", "drawn", "picks"), [(80, 20, 10), (40, 20, 6), (80, 40, 20)])
def test_in_keno_more_hits_never_pay_less(numbers, drawn, picks):
    (mode,) = design(keno(numbers, drawn, picks), "96%", deviation=4, hit=0.3).modes
    pays = list(mode.pays.values())
    ways = [comb(drawn, hits) * comb(numbers - drawn, picks - hits) for hits in range(picks + 1)]
    rtp, deviation, hit = figures(ways, pays)
    assert pays == sorted(pays)
    assert 0 <= RTP - rtp < 1e-4
    assert deviation == pytest.approx(4, rel=0.05)
    possible = [Fraction(sum(ways[hits:]), sum(ways)) for hits in range(picks + 1)]
    assert hit == min(possible, key=lambda each: abs(each - Fraction(3, 10)))


def test_on_a_coarse_grid_no_table_comes_nearer_from_below():
    rng = Random(1)
    for _ in range(15):
        weights = sorted(rng.sample(range(1, 40), rng.randint(2, 4)), reverse=True)
        top, rtp = rng.randint(2, 6), Fraction(rng.randint(90, 99), 100)
        prizes = [Fraction(halves, 2) for halves in range(2 * top + 1)]
        tables = combinations_with_replacement(prizes, len(weights))
        found = [(figures(weights, table)[0], table[-1] == top) for table in tables]
        (mode,) = design(wheel(weights), rtp, top=top, step=0.5).modes
        # The return comes first, and then the top prize.
        assert (mode.rtp, mode.top_multiplier == top) == max(x for x in found if x[0] <= rtp)


@pytest.mark.parametrize(
    ("goals", "figure", "nearest"),
    [
        ({"top": 10**6}, "top_multiplier", Fraction("1966.08")),  # All on the two outer slots.
        ({"top": 0.5}, "top_multiplier", RTP),
        ({"top": 1000, "deviation": 1}, "standard_deviation", pytest.approx(22.1, rel=0.05)),
        ({"top": 2, "hit": 0.01}, "hit_frequency", 1 - Fraction(comb(12, 6), 2**12)),
    ],
)
def test_goals_that_clash_get_the_nearest_that_can_be_met(goals, figure, nearest):
    (mode,) = design(plinko(12), 0.96, **goals).modes
    assert (mode.rtp, getattr(mode, figure)) == (RTP, nearest)
    assert mode.missed


def test_the_top_prize_gives_way_to_the_return():
    (mode,) = design(wheel([7, 1]), "95%", top=5, step=0.1).modes
    assert list(mode.pays.values()) == [Fraction("0.4"), Fraction("4.8")]
    assert mode.missed == ("Nearest found: the top prize is 4.8, not 5.",)


def test_a_test_has_the_hit_frequency_of_passing_it():
    (mode,) = design(dice("4 <= total <= 10 and alike < 3"), "95%", hit="48.6%").modes
    assert (mode.pays, mode.hit_frequency) == ({0: 0, 1: Fraction("1.95")}, Fraction(105, 216))


def test_a_count_pays_more_for_more_unless_the_file_says_otherwise():
    usual, lower = (dice("count(pick)", **keys) for keys in ({}, {"better": "lower"}))
    rising, falling = (list(design(game, RTP).modes[0].pays.values()) for game in (usual, lower))
    assert 0 == rising[0] < rising[1] < rising[2] < rising[3]
    assert falling[0] > falling[1] >= falling[2] >= falling[3] == 0


def test_an_exact_return_is_found_where_the_ways_share_divisors():
    assert design(plinko(20), RTP).modes[0].rtp == RTP


def test_equal_segments_can_pay_differently_and_keep_their_order():
    game = {"kind": "wheel", "mode": [{"pays": [0, 2, 0, 1, 0, 3, 0, 0, 0, 0]}]}
    pays = design(game, 0.96, hit=0.3, top=6).modes[0].pays
    assert [score for score in sorted(pays, key=pays.get) if pays[score]] == [3, 1, 5]


def test_a_cap_and_decimals_are_respected():
    result = design(plinko(10, cap=20, decimals=1), 0.96, top=50)
    assert result.modes[0].top_multiplier == 20
    assert RTP - prove(result.game)[0].highest < 0.001


def test_a_promise_of_more_than_the_new_return_goes_and_is_mentioned():
    kept, gone = (design(plinko(8, at_least="95%"), rtp) for rtp in (0.96, 0.9))
    assert ('at_least = "95%"' in kept.game.file_text, kept.notes) == (True, ())
    assert (gone.game.spec.payout.at_least, len(gone.notes)) == (None, 1)


FILE = """# My game.
kind = "plinko"

[[mode]]
name = "Calm"  # The first.
rows = 8

# Now the other.
[[mode]]
rows = 12
power = 1

[payout]
rtp = “97%”  # Stated.
"""


def test_the_written_file_keeps_its_comments_and_is_proved(tmp_path):
    (tmp_path / "my.toml").write_text(FILE, encoding="utf-8")
    out = tmp_path / "new.toml"
    result = json_of("design", tmp_path / "my.toml", "--rtp", "96%", "--top", 25, "--out", out)
    assert [(each["mode"], each["rtp"]) for each in result["modes"]] == [(1, "24/25"), (2, "24/25")]
    text = out.read_text(encoding="utf-8")
    assert [line[line.index("#") :] for line in text.splitlines() if "#" in line] == [
        line[line.index("#") :] for line in FILE.splitlines() if "#" in line
    ]
    assert text.index("pays = [25,") < text.index("# Now the other.")
    assert [(proof.verdict, proof.stated) for proof in prove(out)] == [("exact", RTP)] * 2


def test_one_mode_is_designed_and_the_rest_left_alone(tmp_path):
    out = tmp_path / "new.toml"
    assert "Wrote" in text_of("design", FILE, "--mode", "calm", "--rtp", 0.95, "--out", out)
    assert [proof.highest * 100 for proof in prove(out)] == [95, 97]
    with pytest.raises(InputError, match="Design every mode"):
        design(FILE, 0.98, 1)


def test_removing_prizes_that_a_file_does_not_have_changes_nothing():
    game = load_game("row-ends")
    assert game.with_payout(pays={3: None}).file_text == game.file_text


def test_a_mode_with_no_prizes_cannot_be_proved():
    with pytest.raises(ValueError, match=r"mode\[1\].pays: this mode has no prizes yet"):
        prove(load_game(FILE))


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("row-ends", [], "row-ends has no written prizes"),
        ("lyndon-fold", [], "no [[mode]] tables"),
        (FILE, ["--rtp", 96], "Write 96% for a percentage"),
        (FILE, ["--hit", 0], "hit frequency must be a number above 0"),
        (FILE, ["--step", "0.00001"], "finest step"),
        (FILE, ["--step", 1000], "too coarse"),
        (FILE, ["--top", "1e8"], "at most 10,000,000"),
        ("plinko", ["--keep", "0:6"], "as in 6=500"),
        ("plinko", ["--keep", "0=6", "--keep", "0=7"], "twice"),
        ("plinko", ["--keep", "17=6"], "never comes up"),
        ("plinko", ["--keep", "0=6.125"], "step of 0.01"),
        ("plinko", ["--keep", "0=6", "--keep", "8=7"], "share a prize"),
        ("keno", ["--keep", "2=3", "--keep", "3=2"], "ranks below"),
        ("jhandi-munda", ["--keep", "1=5"], "the return is at least"),
    ],
    ids=range(14),
)
def test_a_refusal_writes_nothing(tmp_path, game, options, words):
    assert words in refusal_of(
        "design", game, "--rtp", 0.96, *options, "--out", tmp_path / "x.toml"
    )
    assert not list(tmp_path.iterdir())
