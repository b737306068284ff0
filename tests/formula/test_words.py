import re
from random import Random

import pytest

from plainodds.families.one_draw.formula.messages import Words
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.showing import shown
from plainodds.site.languages.translations import site_language
from tests.formula.brute import random_formula
from tests.kinds.dice.games import dice

ENGLISH, BENGALI = site_language("en"), site_language("bn")


def sentence(formula, show=ENGLISH, name=None):
    return Words(show, name or show.whole).sentence(read_formula(formula, 3, 6).tree)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("total", "the sum of all the numbers"),
        ("count(pick)", "how many times your pick comes up"),
        (
            "4 <= total <= 10 and alike < 3",
            "1 if 4 ≤ Total ≤ 10 and Most alike < 3, and otherwise 0",
        ),
        ("not (rises or runs > 2)", "1 if (Rises ≠ 0 or Runs > 2) is false, and otherwise 0"),
        ("total - (highest - 1) * 2", "Total − (Highest − 1) × 2"),
        ("total - (highest - lowest)", "Total − (Highest − Lowest)"),
        ("2 * (total // 3)", "2 × (Total ÷ 3, rounded down)"),
        ("total % (2 * runs)", "the remainder of Total ÷ (2 × Runs)"),
        ("rises or 5", "Rises, or 5 if that is 0"),
        ("alike > 1 and total", "Total if Most alike > 1, otherwise 0"),
        ("1 + (total > 9)", "1 + (1 if Total > 9, otherwise 0)"),
        (
            "2 if rises else 1 if runs else 0",
            "2 if Rises ≠ 0, otherwise 1 if Runs ≠ 0, otherwise 0",
        ),
        ("max(abs(x[0] - 3), 1)", "the greatest of (|Value in place 1 − 3|; 1)"),
    ],
)
def test_a_formula_in_words(formula, words):
    assert sentence(formula) == f"The score is {words}."


def test_a_face_is_called_by_its_name_but_a_count_is_not():
    said = sentence("x[0] == 2 or count(1) == 2", name=["", "Sun", "Moon"].__getitem__)
    assert "Value in place 1 = Moon or Count of Sun = 2" in said


def test_any_formula_is_said_wholly_in_bengali():
    assert sentence("total > 10", BENGALI) == "যোগফল > ১০ হলে স্কোর ১, নইলে ০।"
    rng = Random(4)
    for _ in range(200):
        said = sentence(random_formula(rng, 3, 2).replace("40000", "4"), BENGALI)
        assert not re.search("[A-Za-z0-9{}]", said), said


@pytest.mark.parametrize(
    ("formula", "marked"),
    [
        ("count(pick)", "10100"),
        ("count(5) > 0", "00010"),
        ("alike", "10100"),
        ("rises", "01010"),
        ("in_place", "10000"),
        ("highest * 2", "00010"),
        ("highest - lowest", "00000"),
    ],
)
def test_the_values_that_count_stand_out(formula, marked):
    game = dice(formula, count=5)
    found = shown(game.spec, 1, game.settle(1, (1, 3, 1, 5, 2))).marked
    assert "".join(str(int(each)) for each in found) == marked
