"""What is true to a game's file, but perhaps not what its author meant."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from plainodds.display import decimal
from plainodds.families.steps.step import Step

NEAR_THE_CAP = Fraction(4, 5)


def is_far_under(top: Fraction, cap: Fraction) -> bool:
    return top < cap * NEAR_THE_CAP


def cap_warning(top: Fraction, cap: Fraction) -> str:
    return (
        f"its top prize is {decimal(top)}, well under the cap of {decimal(cap)}, "
        'because a cell that would pass the cap is closed. With at_cap = "pay" it opens, '
        "and pays the cap."
    )


def ladder_warnings(ladder: Sequence[Fraction], first: Step) -> Iterator[str]:
    starts_with_one = len(ladder) > 1 and ladder[0] == 1 != ladder[1]
    if starts_with_one and ladder[1] * first.most_ways <= first.tickets:
        yield (
            "its first prize is 1, and its second would suit the first step. "
            "If the 1 stands for no step at all, remove it."
        )
