"""Games for the tests of `design`, and their figures from the definitions."""

from fractions import Fraction
from itertools import product
from math import comb, sqrt

FORMULAS = {
    "count(6)": lambda dice: dice.count(6),
    "total > 5": lambda dice: int(sum(dice) > 5),
    "4 <= total <= 10 and alike < 3": lambda dice: int(4 <= sum(dice) <= 10 and len(set(dice)) > 1),
    "total if x[0] == x[1] else 0": lambda dice: sum(dice) if dice[0] == dice[1] else 0,
    "total": sum,
    "highest": max,
}


def plinko(*rows, **payout):
    return {"kind": "plinko", "mode": [{"rows": each} for each in rows], "payout": payout}


def keno(numbers, drawn, picks):
    return {"kind": "keno", "keno": {"numbers": numbers, "drawn": drawn}, "mode": {"picks": picks}}


def wheel(weights, **keys):
    return {"kind": "wheel", "mode": [{"weights": weights, **keys}]}


def dice(score, **keys):
    return {"kind": "dice", "dice": {"count": 3, "faces": 6}, "mode": [{"score": score, **keys}]}


def figures(ways, pays):
    """The return, the deviation and the hit frequency."""
    chances = [Fraction(count, sum(ways)) for count in ways]
    mean = sum(chance * paid for chance, paid in zip(chances, pays, strict=True))
    variance = sum(chance * (paid - mean) ** 2 for chance, paid in zip(chances, pays, strict=True))
    return mean, sqrt(variance), sum(c for c, paid in zip(chances, pays, strict=True) if paid)


def generated(rng):
    """A game of one mode with no prizes, that mode's table, and its ways by score."""
    match rng.choice(["plinko", "keno", "wheel", "dice"]):
        case "plinko":
            rows = rng.randint(4, 20)
            game, ways = plinko(rows), {slot: comb(rows, slot) for slot in range(rows + 1)}
        case "keno":
            numbers, drawn, picks = rng.choice([40, 80]), rng.choice([10, 20]), rng.randint(1, 10)
            game = keno(numbers, drawn, picks)
            game["mode"] = [game["mode"]]
            misses = numbers - drawn
            ways = {n: comb(drawn, n) * comb(misses, picks - n) for n in range(picks + 1)}
        case "wheel":
            weights = [rng.randint(1, 30) for _ in range(rng.randint(2, 20))]
            game, ways = wheel(weights), dict(enumerate(weights))
        case "dice":
            formula = rng.choice(list(FORMULAS))
            scores = [FORMULAS[formula](roll) for roll in product(range(1, 7), repeat=3)]
            game, ways = dice(formula), {each: scores.count(each) for each in sorted(set(scores))}
    return game, game["mode"][0], ways


def is_round(prize):
    """Small, or with two digits that count, or with a third that is 5."""
    digits = str(int(prize * 10**4)).rstrip("0")
    return prize < 20 or len(digits.removesuffix("5")) <= 2
