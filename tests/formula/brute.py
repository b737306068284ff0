"""Formulas the slow way, with Python itself as the judge, and seeded random ones to judge."""

from collections import Counter

MEASURES = [
    "total",
    "highest",
    "lowest",
    "alike",
    "different",
    "runs",
    "longest_run",
    "rises",
    "inversions",
    "in_place",
]


def names_of(x):
    places = range(len(x))
    spans = [x[start : end + 1] for start in places for end in places if start <= end]
    return {
        "x": x,
        "count": lambda value: len([each for each in x if each == value]),
        "total": sum(x),
        "highest": sorted(x)[-1],
        "lowest": sorted(x)[0],
        "alike": Counter(x).most_common(1)[0][1],
        "different": len(Counter(x)),
        "runs": len([at for at in places if at == 0 or x[at] != x[at - 1]]),
        "longest_run": max(len(span) for span in spans if len(set(span)) == 1),
        "rises": len([at for at in places if at and x[at] > x[at - 1]]),
        "inversions": len([1 for a in places for b in places if a < b and x[a] > x[b]]),
        "in_place": len([at for at in places if x[at] == at + 1]),
    }


def brute_scores(formula, results, pick=None):
    code = compile(formula, "formula", "eval")
    return [int(eval(code, names_of(x) | {"pick": pick})) for x in results]


def random_formula(rng, length, depth=4):
    def part():
        return random_formula(rng, length, depth - 1)

    def signs(*choices):
        return part() + "".join(
            f" {rng.choice(choices)} {part()}" for _ in range(rng.randint(1, 2))
        )

    if depth == 0 or rng.random() < 0.15:
        number = rng.choice([0, 1, 2, 3, 7, 127, 128, 40_000, True])
        return str(
            rng.choice([number, "pick", f"x[{rng.randrange(length)}]", *rng.sample(MEASURES, 2)])
        )
    shapes = [
        lambda: signs("+", "-"),
        lambda: signs("-", "*"),
        lambda: f"({part()} - 3) {rng.choice(['//', '%'])} ({part()} - 2)",
        lambda: signs("<", "<=", ">", ">=", "==", "!="),
        lambda: signs("and", "or"),
        lambda: (
            f"{part()} {rng.choice(['in', 'not in'])} {rng.sample([-1, 0, 1, 2, 3, 6, 258], 3)}"
        ),
        lambda: f"{part()} if {part()} else {part()}",
        lambda: f"{rng.choice(['-', '+', 'not '])}{part()}",
        lambda: f"{rng.choice(['abs', 'count'])}({part()})",
        lambda: (
            f"{rng.choice(['min', 'max'])}({', '.join(part() for _ in range(rng.randint(2, 3)))})"
        ),
    ]
    return f"({rng.choice(shapes)()})"
