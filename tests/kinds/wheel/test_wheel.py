from collections import Counter
from fractions import Fraction
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainodds import load_game, simulate
from plainodds.errors import FileError, InputError
from plainodds.kinds.wheel.face import DIAMETER, USUAL_WIDTH, face
from plainodds.kinds.wheel.game import WheelGame
from plainodds.site.languages.translations import site_language
from tests.contract.reference import assert_javascript_replays
from tests.kinds.draws import assert_published, assert_refused


def wheel(rtp=None, **mode):
    return load_game({"kind": "wheel", "payout": {"rtp": rtp}, "mode": [mode]})


# Stake's wheels are from github.com/provably-fair-betting/verifierform-stake (wheel-paylines.json).
# Big Six and roulette are as at wizardofodds.com. Each pair is a prize and its weight.
PUBLISHED = {
    "Stake, 10 low": ({0: 2, 1.2: 7, 1.5: 1}, "99/100", "2529/10000"),
    "Stake, 50 high": ({0: 49, 49.5: 1}, "99/100", "480249/10000"),
    "Big Six, on 1": ({0: 30, 2: 24}, "8/9", "80/81"),
    "roulette, one number": ({0: 36, 36: 1}, "36/37", "46656/1369"),
    "roulette, la partage": ({0: 18, 0.5: 1, 2: 18}, "73/74", "1341/1369"),
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_wheel_comes_out_exactly(name):
    weights, *figures = PUBLISHED[name]
    assert_published(wheel(weights=weights.values(), pays=list(weights)), *figures)
    assert_published(wheel(pays=Counter(weights).elements()), *figures)


@settings(max_examples=20)
@given(st.lists(st.integers(1, 9), min_size=2, max_size=100))
def test_tickets_lie_round_the_rim_in_order(weights):
    game = wheel(weights=weights)
    rim = [segment for segment, weight in enumerate(weights) for _ in range(weight)]
    assert [game.result(1, ticket) for ticket in range(game.tickets(1))] == list(zip(rim))
    assert game.ticket_scores(1, ()).tolist() == rim
    assert game.ways() == Counter(rim)


def test_a_wheel_that_stops_one_ticket_late_fails_the_proof(monkeypatch):
    def late(self, mode, ticket):
        return np.cumsum(self.spec.weights[mode]).searchsorted(ticket, "left")

    monkeypatch.setattr(WheelGame, "segment_at", late)
    proof = load_game("wheel").prove("Wild")
    assert (proof.verdict, proof.ways_agree) == ("exceeded", False)
    assert not wheel(weights=[1, 10**12 - 1], pays=[10**11, 0]).prove().ways_agree


def test_a_lottery_fits_as_it_is_printed():
    """Five of 69 balls and one of 26, with a jackpot of 20 million stakes."""
    ways = [comb(5, hits) * comb(64, 5 - hits) * red for hits in range(6) for red in (25, 1)]
    pays = [0, 2, 0, 2, 0, 3.5, 3.5, 50, 50, 25_000, 500_000, 20_000_000]
    game = wheel(weights=ways, pays=pays)
    proof = game.prove()
    assert game.tickets(1) == 292_201_338
    assert proof.highest == Fraction(int(np.dot(ways, pays) * 2), 2 * 292_201_338)
    assert proof.holds
    assert "too many tickets to stop at each" in proof.explanation
    assert_javascript_replays(game)


def test_the_heaviest_wheel_is_proved_and_sampled():
    game = wheel(weights=[1, 4 * 10**11, 6 * 10**11 - 1], pays=[0, 2, 0])
    assert (game.prove().verdict, game.prove().highest) == ("exact", Fraction(4, 5))
    (run,) = simulate(game, rounds=10**5, seed=1).runs
    assert run.measured_rtp == pytest.approx(0.8, abs=0.015)
    assert_javascript_replays(game)


def test_the_heaviest_listed_wheel_is_proved_and_sampled():
    game = wheel(0.96, weights=[1, 399_999, 600_000], pays=[160_002, 2, 0])
    assert game.prove().verdict == "exact"
    (run,) = simulate(wheel(weights=[400_000, 600_000], pays=[2, 0]), rounds=10**5, seed=1).runs
    assert run.measured_rtp == pytest.approx(0.8, abs=0.015)


def test_every_shipped_wheel_returns_96_percent_and_each_is_wilder():
    game = load_game("wheel")
    assert {game.prove(mode).lowest for mode in game.modes} == {Fraction(24, 25)}
    variances = [policy.distribution.variance for policy in game.policies()]
    assert variances == sorted(variances)


@pytest.mark.parametrize("mode", [{"weights": [1, 2, 3]}, {"labels": ["a", 0, {"bn": "গ"}]}])
def test_a_wheel_with_no_prizes_loads_and_says_so_when_asked(mode):
    game = wheel(**mode)
    assert game.scores() == (0, 1, 2)
    with pytest.raises(FileError, match=r"mode\[1\].pays: this mode has no prizes yet"):
        game.prove()


def test_weights_decide_the_rules_and_labels_and_colours_do_not():
    plain = wheel(pays=[0, 1]).spec.rules_hash
    assert wheel(pays=[0, 1], weights=[1, 1], labels=["a", "b"]).spec.rules_hash == plain
    assert wheel(pays=[0, 1], colours=["red", "#123"]).spec.rules_hash == plain
    assert wheel(pays=[0, 1], weights=[1, 2]).spec.rules_hash != plain


@pytest.mark.parametrize("result", [[], [2], [-1], [0, 1]])
def test_a_result_is_one_segment(result):
    with pytest.raises(InputError, match="A result is one segment, from 0 to 1"):
        wheel(pays=[0, 1]).settle(1, result)


EACH = "Give one value for each segment."
NO_COUNT = "nothing says how many segments there are. Add it, as in: weights = [3, 2, 1]"
NO_COLOUR = (
    'this is not a colour. Write one like "#c62828", or one of: '
    "red, orange, yellow, green, blue, purple, pink, brown, black, grey, white."
)
BAD = [
    ('colours = ["red", "url(x)"]', "colours[2]", NO_COLOUR),
    ('colours = ["#1234", "red"]', "colours[1]", NO_COLOUR),
    ('colours = [1, "red"]', "colours[1]", NO_COLOUR),
    (
        'pays = [0, 1]\ncolours = ["red"]',
        "colours",
        f"the wheel has 2 segments in pays, but 1 here. {EACH}",
    ),
    ("weights = [1, 0]", "weights[2]", "must be a whole number from 1 to 1000000000000, not 0."),
    (
        "weights = [0.5, 1]",
        "weights[1]",
        "must be a whole number from 1 to 1000000000000, not 0.5.",
    ),
    (
        "weights = [1000000000000, 1]",
        "weights",
        "these add up to 1,000,000,000,001, and the limit is 1,000,000,000,000. "
        "Use smaller numbers in the same proportions.",
    ),
    (
        "weights = [1, 2, 3]\npays = [0, 1]",
        "pays",
        f"the wheel has 3 segments in weights, but 2 here. {EACH}",
    ),
    (
        'pays = [0, 1]\nlabels = ["a"]',
        "labels",
        f"the wheel has 2 segments in pays, but 1 here. {EACH}",
    ),
    (
        "pays = [1]",
        "pays",
        "a wheel has 2 to 100 segments, and this list gives 1. Give a value for each segment.",
    ),
    (
        f"weights = {[1] * 101}",
        "weights",
        "a wheel has 2 to 100 segments, and this list gives 101. Join some of them.",
    ),
    ("pays = { 1 = 2 }", "weights", NO_COUNT),
    ("", "weights", NO_COUNT),
    (
        "weights = [1, 1]\npays = { 2 = 2 }",
        "pays",
        "the score 2 never comes up: the highest is 1. Remove it.",
    ),
    (
        f'labels = ["a", "{"b" * 41}"]',
        "labels[2]",
        "this has 41 characters, and the limit is 40. Shorten it.",
    ),
]


@pytest.mark.parametrize(("keys", "key", "problem"), BAD, ids=range(len(BAD)))
def test_bad_input_gets_its_key_cause_and_cure(keys, key, problem):
    assert_refused(f'kind = "wheel"\n[[mode]]\n{keys}\n', f"mode[1].{key}", problem)


@pytest.mark.parametrize("segments", [2, 3, 12, 37, 54, 100])
def test_every_equal_segment_is_written_on_at_nine_pixels_or_more(segments):
    painted = face(wheel(pays=[1.25] * segments), 1, site_language("en"))
    for each in painted.segments:
        assert each.writing.lines == ["×1.25"]
        assert each.writing.size * max(painted.least_width, USUAL_WIDTH) / DIAMETER >= 9
        assert each.number_size


def test_a_narrow_segment_drops_its_label_and_then_its_prize():
    game = wheel(weights=[500, 10, 1], pays=[0, 2, 400], labels=["Mango", "Jackfruit", "Lychee"])
    lines = [each.writing.lines for each in face(game, 1, site_language("en")).segments]
    assert lines == [["Mango", "×0"], ["×2"], []]


def test_a_long_label_breaks_only_between_words_or_chinese_characters():
    labels = ["Better luck next time", "下次再来试试运气", "পুনরাবৃত্তিমূলকতা", "Try again"]
    painted = face(wheel(pays=[0] * 4, labels=labels), 1, site_language("en"))
    assert [each.writing.lines for each in painted.segments] == [
        ["Better luck", "next time", "×0"],
        ["下次再来", "试试运气", "×0"],
        ["পুনরাবৃত্তিমূলকতা", "×0"],
        ["Try again", "×0"],
    ]


def test_a_segment_has_the_colour_that_it_is_given_or_else_called():
    def paints(**mode):
        painted = face(wheel(pays=[2, 0, 0], **mode), 1, site_language("en"))
        wedges = [each.wedge for each in painted.segments]
        return [(wedge.colour, wedge.ink) if wedge.colour else wedge.tier for wedge in wedges]

    labels = ["Red", {"en": "White", "bn": "সাদা"}, "Zero"]
    assert paints(labels=labels) == [("#c62828", "#ffffff"), ("#f4f4f4", "#000000"), "none"]
    given = paints(labels=labels, colours=["", "#0F0", "Blue"])
    assert given == ["mid", ("#00ff00", "#000000"), ("#1f5fbf", "#ffffff")]
