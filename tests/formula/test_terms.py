"""A term means what it would if it were written out, and a mistake in one is blamed on it."""

import json
from collections import Counter
from itertools import product
from random import Random

import pytest

from plainodds import FileError
from tests.contract.reference import assert_javascript_replays
from tests.formula.brute import brute_scores, random_formula
from tests.kinds.dice.games import dice

ROLLS = list(product((1, 2, 3), repeat=3))


def with_terms(terms, *scores, **keys):
    lines = "".join(f"{json.dumps(name)} = {json.dumps(text)}\n" for name, text in terms.items())
    return dice(*scores, top=f"[terms]\n{lines}", **keys)


def test_random_terms_score_as_python_scores_them_written_out():
    rng, played = Random(4), []
    for _ in range(60):
        first, second = random_formula(rng, 3, 2), random_formula(rng, 3, 1)
        terms = {"a": first, "b": f"a + {second} if rises else a"}
        long_b = f"({first} + {second} if rises else {first})"
        written = f"({long_b} if x[0] > 1 else {first} - {long_b}) % 11"
        try:
            game = with_terms(terms, "(b if x[0] > 1 else a - b) % 11", faces=3)
        except FileError:
            with pytest.raises(FileError):
                dice(written, faces=3)
            continue
        for pick in game.picks(1):
            right = brute_scores(written, ROLLS, *pick)
            assert [game.score(1, roll, pick) for roll in ROLLS] == right, terms
            assert game.count_ways(1, pick) == game.played_ways(1, pick) == Counter(right), terms
        assert game.spec.rules_hash == dice(written, faces=3).spec.rules_hash
        played.append(game)
    assert len(played) > 30
    assert_javascript_replays(played[-1])


def test_a_term_that_divides_is_checked_wherever_it_is_used():
    terms = {"share": "total // rises"}
    assert with_terms(terms, "share if rises else 0").prove().holds
    with pytest.raises(FileError, match="divides by zero") as refusal:
        with_terms(terms, "(share if rises else 0) + share")
    assert refusal.value.key == "terms.share"
    assert refusal.value.problem.startswith("at character 10 ('rises')")


def test_the_rules_give_the_terms_that_a_mode_uses():
    game = with_terms({"two": "x[0] + x[1]", "spare": "1", "hand": "two % 10"}, "hand == 9")
    said = "Its formula is hand == 9, where two is x[0] + x[1]; hand is two % 10."
    assert game.rules(1)["formula"] == said


DOUBLING = {"t0": "total"} | {f"t{n + 1}": f"max(t{n}, t{n})" for n in range(40)}
DEEP = {"t0": "-" * 30 + "1", "t1": "-" * 30 + "t0"}


@pytest.mark.parametrize(
    ("terms", "score", "key", "message"),
    [
        ({"hand": "totl"}, "1", "terms.hand", "Did you mean total?"),
        ({"hand": "total"}, "hnad", "mode[1].score", "Did you mean hand?"),
        ({"hand": "total"}, "hand(1)", "mode[1].score", "hand takes no brackets."),
        ({"hand": "hand + 1"}, "1", "terms.hand", "a term cannot use itself."),
        ({"a": "b", "b": "1"}, "1", "terms.a", "Move this one above a."),
        ({"total": "1"}, "1", "terms.total", "total already has a meaning"),
        ({"if": "1"}, "1", "terms.if", "if already has a meaning"),
        ({"then": "1"}, "1", "terms.then", "then already has a meaning"),
        ({"my hand": "1"}, "1", "terms.my hand", "English letters, digits and _"),
        ({"gap": "x[0] - 1"}, "6 // gap", "mode[1].score", "at character 6 ('gap'), this is 0"),
        (DOUBLING, "1", "terms.t12", "more than 5,000 parts"),
        (DEEP, "1", "terms.t1", "with this term written out, the formula goes more than 50"),
        ({f"t{n}": "1" for n in range(65)}, "1", "terms", "65 terms, and the limit is 64."),
    ],
)
def test_a_mistake_is_blamed_on_the_text_that_holds_it(terms, score, key, message):
    with pytest.raises(FileError) as refusal:
        with_terms(terms, score)
    assert refusal.value.key == key
    assert message in refusal.value.problem
