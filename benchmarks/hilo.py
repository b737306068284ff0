"""Hi-Lo's proof, beside a plain backward induction in fractions."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.measure import Result, require_same, timings
from tests.kinds.hilo.brute_force import solve
from tests.kinds.hilo.files import hilo

SHORT = 5
LONG_GAMES: dict[str, dict[str, object]] = {
    "in full": {},
    "rounded": {"decimals": 2},
    "capped": {"cap": 1000},
}


def run() -> Iterator[Result]:
    answers = {}
    plain, ours = timings(
        lambda: answers.update(plain=solve(SHORT, "0.99", decimals=2)[:2]),
        lambda: answers.update(ours=_proved(SHORT, {"decimals": 2})),
        repeats=3,
    )
    require_same(answers["ours"], answers["plain"], "plain induction")
    yield Result(f"Plain induction, {SHORT} rounded guesses", plain * 1000, "ms")
    yield Result("plainodds, from the game file", ours * 1000, "ms")
    yield Result("  against plain induction", median(plain) / median(ours), "x", at_least=5)
    for name, payout in LONG_GAMES.items():
        (seconds,) = timings(partial(_proved, 51, payout), repeats=3)
        yield Result(f"51 guesses, {name}", seconds, "s", at_most=1)


def _proved(guesses: int, payout: dict[str, object]) -> tuple[object, object]:
    proof = hilo(guesses, **payout).prove()
    return proof.lowest, proof.highest
