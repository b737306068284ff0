from fractions import Fraction

import pytest

from plainodds.display import coins, decimal, percent, ranges, rate


@pytest.mark.parametrize(
    ("value", "shown"),
    [("1.00005", "1.0001"), ("1.000049", "1"), ("100", "100"), ("1056/475", "2.2232")],
)
def test_a_multiplier_is_rounded_half_up_to_four_places(value, shown):
    assert decimal(Fraction(value)) == shown


@pytest.mark.parametrize(
    ("value", "shown"), [("21.129", "21.12"), ("0", "0.00"), ("0.009", "<0.01"), ("0.01", "0.01")]
)
def test_coins_are_rounded_down_to_two_places(value, shown):
    assert coins(Fraction(value)) == shown


def test_percent_and_ranges():
    assert percent(Fraction(24, 25)) == "96%"
    assert ranges([16, *range(1, 13)]) == "1-12, 16"


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Fraction(24, 25), "96%"),
        (Fraction(63, 64), "98.4375%"),
        (Fraction(36, 37), "≈97.2973%"),
        (Fraction(19, 20) - Fraction(1, 83_333_333), "≈94.999999%"),
        (Fraction(19, 20) - Fraction(1, 3**60), "≈95%"),
    ],
)
def test_a_rounded_return_never_passes_for_an_exact_one(value, shown):
    assert rate(value) == shown
