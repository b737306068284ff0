import re
import warnings
from collections import Counter
from random import Random

import pytest

from plainodds import FileError
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.tree import FormulaError
from tests.formula.brute import random_formula
from tests.kinds.dice.games import dice


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("1 + totl", "at character 5 ('totl'), there is no such name. Did you mean total?"),
        ("  Rises", "at character 3 ('Rises'), there is no such name. Did you mean rises?"),
        ("sum(x)", "Did you mean total?"),
        ("cuont(6)", "Did you mean count?"),
        ("max(x)", "write highest for this."),
        ("min(total)", "min takes two numbers or more, as in min(total, 9)."),
        ("count", "count needs brackets"),
        ("count(1, 2)", "count takes one number"),
        ("abs(x=1)", "at character 6 ('='), write == to compare."),
        ("total(1)", "total takes no brackets"),
        ("1 +\n x[3]", "at character 6 ('x[3]'), x takes a plain number from 0 to 2."),
        ("x[-1]", "the last is x[2]"),
        ("x[pick]", "x takes a plain number"),
        ("total / 2", "at character 7 ('/'), a formula has only whole numbers. Use //"),
        ("total * 0.5", "at character 9 ('0.5'), a formula has only whole numbers."),
        ("9 ** 9 ** 9", "at character 3 ('**'), there are no powers."),
        ("1 << 99", "a formula cannot hold this."),
        ("total => 9", "write >= for at least."),
        ("total > 9 && alike", "write the word and."),
        ("total in x", "at character 10 ('x'), in needs a list of whole numbers"),
        ("total in []", "in needs a list of whole numbers"),
        ("total in [7, pick]", "at character 14 ('pick'), a list holds only plain whole numbers"),
        ("total in [1000000000000001]", "whole numbers, up to 10^15."),
        ("1 < total in [7]", "in cannot be part of a chain."),
        ("total == [7]", "a list can only follow in"),
        ("total is 7", "Write == or != to compare."),
        ("count('heart')", "Name a face or card by its number"),
        ("2total", "this is no number."),
        ("total # more", "at character 7 ('#'), a formula cannot hold this sign."),
        ("total in {7, 11}", "a list has square brackets"),
        ("total.real", "at character 6 ('.')"),
        ("__import__(1)", "there is no such name."),
        ("[total for total in x]", "a formula cannot hold this."),
        ("None", "a formula cannot hold this."),
        (" 2 * (total", "at character 6 ('('), this bracket is never closed."),
        ("total)", "at character 6 (')'), this bracket has no partner."),
        ("total +", "something is missing."),
        ("total 2", "at character 7 ('2'), this cannot be read."),
        ("2 if total", "an if needs its else"),
        (" ", "this is empty."),
        ("1" + " " * 1000, "this has 1,001 characters, and the limit is 1,000."),
        ("-" * 52 + "1", "more than 50 signs deep"),
        ("-" * 999 + "1", "more than 50 signs deep"),
        ("(" * 400 + "1" + ")" * 400, "more than 50 signs deep"),
        ("1 + 1000000000000001", "at character 5 ('1000000000000001'), this could pass the limit"),
        ("total * 99999999 * 99999999 % 2", "could pass the limit of 10^15."),
        ("9 // (x[1] - 4)", "at character 7 ('x[1] - 4'), this is 0 on the result [1, 4, 1], so"),
        ("9 % (12 - x[2] - pick)", "this is 0 on the result [1, 1, 6] with the pick 6, so"),
        ("17 - total", "this is -1 on the result [6, 6, 6], and a score cannot be negative."),
        ("5 - pick", "with the pick 6, and a score cannot be negative."),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_has_its_place_and_its_cure(formula, message):
    with pytest.raises(FileError) as refusal:
        dice("total", formula)
    assert refusal.value.key == "mode[2].score"
    assert message in refusal.value.problem


def test_the_limits_themselves_are_allowed():
    assert dice("-" * 50 + "1", "1".ljust(1000), "1000000000000000").scores(3) == (10**15,)


def test_the_hash_follows_the_tree_and_not_its_spelling():
    same = ["total+1>9", " ( total + 1 )\n> ৯ ", "+total + True > 9"]
    assert len({dice(formula).spec.rules_hash for formula in same}) == 1
    others = ["total+1>9", "total+1>=9", "total+2>9", "total-1>9", "x[0]", "x[1]"]
    assert len({dice(formula).spec.rules_hash for formula in others}) == len(others)


def test_mangled_formulas_are_read_or_refused_in_one_line():
    rng, seen = Random(3), Counter()
    scraps = [*"()[]{},.:;=<>!-+*/%~@\\'\"#_ \n\0\t09xé২²\ud800\u2028", "**", " if ", " else "]
    scraps += ["lambda ", " for ", " is ", "await ", "yield ", "1e9", "0x", "1_", "9" * 30, "*x"]
    with warnings.catch_warnings(action="error"):
        for _ in range(6000):
            text = random_formula(rng, 3, rng.randint(0, 2))
            for _ in range(rng.randint(1, 3)):
                at = rng.randint(0, len(text))
                text = (
                    text[:at] + rng.choice(["", rng.choice(scraps)]) + text[at + rng.randrange(3) :]
                )
            try:
                read_formula(text, 3, 6)
            except FormulaError as error:
                said = error.within(text)
            else:
                said = "read"
            assert said.isprintable(), ascii(text)
            place = re.match(r"at character (\d+)", said)
            assert not place or 1 <= int(place[1]) <= len(text), ascii(text)
            seen[said.rpartition("), ")[2][:20]] += 1
    assert seen["read"] > 300
    assert len(seen) > 15
