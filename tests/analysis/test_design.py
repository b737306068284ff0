from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, sqrt
from random import Random

import pytest

from plainodds import InputError, design, load_game, prove
from tests.cli.running import json_of, refusal_of, text_of

RTP = Fraction(24, 25)


def plinko(*rows, **payout):
    return {"kind": "plinko", "mode": [{"rows": each} for each in rows], "payout": payout}


def keno(numbers, drawn, picks):
    return {"kind": "keno", "keno": {"numbers": numbers, "drawn": drawn}, "mode": {"picks": picks}}


def wheel(weights):
    return {"kind": "wheel", "mode": [{"weights": weights}]}


def figures(ways, pays):
    """The return, deviation and hit frequency, from the definitions."""
    chances = [Fraction(count, sum(ways)) for count in ways]
    mean = sum(chance * paid for chance, paid in zip(chances, pays, strict=True))
    variance = sum(chance * (paid - mean) ** 2 for chance, paid in zip(chances, pays, strict=True))
    return mean, sqrt(variance), sum(c for c, paid in zip(chances, pays, strict=True) if paid)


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
    for _ in range(25):
        weights = sorted(rng.sample(range(1, 40), rng.randint(2, 4)), reverse=True)
        top, rtp = rng.randint(2, 6), Fraction(rng.randint(90, 99), 100)
        tables = (
            [Fraction(each, 2) for each in (*halves, 2 * top)]
            for halves in combinations_with_replacement(range(2 * top + 1), len(weights) - 1)
        )
        returns = [each for table in tables if (each := figures(weights, table)[0]) <= rtp]
        (mode,) = design(wheel(weights), rtp, top=top, step=0.5).modes
        if returns:
            assert (mode.rtp, mode.top_multiplier) == (max(returns), top)
        else:
            assert mode.rtp <= rtp
            assert mode.top_multiplier < top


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


def test_a_mode_with_no_prizes_cannot_be_proved():
    with pytest.raises(ValueError, match=r"mode\[1\].pays: this mode has no prizes yet"):
        prove(load_game(FILE))


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("row-ends", [], "not a one-draw game"),
        ("lyndon-fold", [], "no [[mode]] tables"),
        (FILE, ["--rtp", 96], "Write 96% for a percentage"),
        (FILE, ["--hit", 0], "hit frequency must be a number above 0"),
        (FILE, ["--step", "0.00001"], "finest step"),
        (FILE, ["--step", 1000], "too coarse"),
    ],
    ids=range(6),
)
def test_a_refusal_writes_nothing(tmp_path, game, options, words):
    assert words in refusal_of(
        "design", game, "--rtp", 0.96, *options, "--out", tmp_path / "x.toml"
    )
    assert not list(tmp_path.iterdir())
