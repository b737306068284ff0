"""Every cell's exact odds on 8×8, beside the same numbers from the `oxidd` diagram library."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from importlib.metadata import version

from oxidd.bdd import BDDFunction, BDDManager

from benchmarks.measure import EXAMPLES, Result, require_same, timings
from plainodds import odds

SIDE, MINES = 8, 10


def run() -> Iterator[Result]:
    require_same(with_plainodds(), with_oxidd(), "oxidd")
    ours, theirs = timings(with_plainodds, with_oxidd)
    yield Result(f"oxidd {version('oxidd')}, 8x8 no-three, every cell", theirs * 1000, "ms")
    yield Result("plainodds, from the game file", ours * 1000, "ms")
    yield Result("  against oxidd", theirs / ours, "x", at_least=2)


def with_plainodds() -> list[Fraction]:
    return [cell.safe_chance for cell in odds(EXAMPLES / "big-no-three.toml", MINES).cells]


def with_oxidd() -> list[Fraction]:
    size = SIDE**2
    manager = BDDManager(2**22, 2**18, 1)
    mine = [manager.var(number) for number in manager.add_vars(size)]

    def exactly(count: int, cells: Sequence[int]) -> BDDFunction:
        ahead = [manager.true()] + [manager.false()] * count
        for cell in reversed(cells):
            fewer = [manager.false(), *ahead]
            ahead = [mine[cell].ite(fewer[more], ahead[more]) for more in range(count + 1)]
        return ahead[count]

    valid = manager.true()
    for corner in reversed(range(size - SIDE)):
        if corner % SIDE < SIDE - 1:
            valid &= ~exactly(3, [corner, corner + 1, corner + SIDE, corner + SIDE + 1])
    valid &= exactly(MINES, range(size))
    boards = valid.sat_count(size)
    return [1 - Fraction((valid & cell).sat_count(size), boards) for cell in mine]
