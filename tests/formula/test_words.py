import re
from random import Random

import pytest

from plainodds.families.one_draw.formula.plain import evaluate
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.showing import shown
from plainodds.families.one_draw.formula.words import Words
from plainodds.site.languages.translations import site_language
from tests.formula.brute import random_formula
from tests.kinds.dice.games import dice

ENGLISH, BENGALI = site_language("en"), site_language("bn")
FROM_ZERO = list("012345")


def sentence(formula, show=ENGLISH, names=()):
    return Words(show, names).sentence(read_formula(formula, 3, 6).tree)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("total", "the sum of all the numbers"),
        ("count(pick)", "how many times your pick comes up"),
        (
            "4 <= total <= 10 and alike < 3",
            "1 if the total is from 4 to 10 and the most of a kind is under 3, and otherwise 0",
        ),
        (
            "runs > 2 or 4 < total != 9",
            "1 if the number of runs is over 2 or (the total is over 4 and the total is not 9), "
            "and otherwise 0",
        ),
        (
            "not (rises or 2 >= lowest)",
            "1 if (the number of rises is not 0 or the lowest is at most 2) is false, "
            "and otherwise 0",
        ),
        ("total - (highest - 1) * 2", "the total − (the highest − 1) × 2"),
        ("total - (highest - lowest)", "the total − (the highest − the lowest)"),
        ("2 * (total // 3)", "2 × (the total ÷ 3, rounded down)"),
        ("total % (2 * lowest)", "the remainder of the total ÷ (2 × the lowest)"),
        ("rises or 5", "the number of rises, or 5 if that is 0"),
        ("lowest > 1 and total", "the total if the lowest is over 1, otherwise 0"),
        ("1 + (total > 9)", "1 + (1 if the total is over 9, otherwise 0)"),
        (
            "2 if total else 1 if lowest else 0",
            "2 if the total is not 0, otherwise 1 if the lowest is not 0, otherwise 0",
        ),
        ("max(abs(x[0] - 3), 1)", "the greatest of (|(the value in place 1) − 3|; 1)"),
    ],
)
def test_a_formula_in_words(formula, words):
    assert sentence(formula) == f"The score is {words}."


def test_a_face_is_called_by_its_name_but_a_count_is_not():
    said = sentence("x[0] == 2 or count(1) == 2", names=["Sun", "Moon", *"ABCD"])
    assert said == (
        "The score is 1 if the value in place 1 is Moon or the count of Sun is 2, and otherwise 0."
    )


@pytest.mark.parametrize("formula", ["x[0] >= 4", "x[0] < 3", "4 < x[0]", "2 >= x[0]", "x[0] == 4"])
def test_a_rule_names_just_the_faces_that_meet_it(formula):
    tree = read_formula(formula, 3, 6).tree
    meeting = [name for face, name in enumerate(FROM_ZERO, 1) if evaluate(tree, (face, 1, 1))]
    assert re.findall("“(.)”", sentence(formula, names=FROM_ZERO)) == meeting


@pytest.mark.parametrize("formula", ["total", "highest == 4", "x[0] > x[1]", "x[0] + 1 == pick"])
def test_a_rule_that_reckons_with_named_faces_says_what_they_count_as(formula):
    assert sentence(formula, names=FROM_ZERO).endswith("Faces count from “0” = 1 to “5” = 6.")
    assert "Faces" not in sentence(formula, names=list("123456"))


def test_any_formula_is_said_wholly_in_bengali():
    assert sentence("total > 10", BENGALI) == "যোগফল ১০ থেকে বেশি হলে স্কোর ১, নইলে ০।"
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
        ("inversions", "01010"),
        ("x[0] + x[3]", "10010"),
        ("highest == 5", "00010"),
        ("highest == pick", "00000"),
    ],
)
def test_the_values_that_count_stand_out(formula, marked):
    game = dice(formula, count=5)
    found = shown(game.spec, 1, game.settle(1, (1, 3, 1, 5, 2))).marked
    assert "".join(str(int(each)) for each in found) == marked


def test_a_list_among_other_tests_is_bracketed():
    tree = read_formula("total in [11, 7] or x[0] not in [1]", 3, 6).tree
    said = "(the total is one of 7, 11) or the value in place 1 is not 1"
    assert Words(site_language("en")).test(tree) == said
