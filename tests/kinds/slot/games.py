"""Slots for tests: four that others have published, and small ones made at random."""

from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from plainodds import load_game
from tests.kinds.slot import brute_force

PUBLISHED = Path(__file__).parent / "published"
"""Each file names its source."""

TINY = {
    "rows": 1,
    "reels": ["A B S", "A B S", "A B S"],
    "lines": ["111"],
    "scatter": {"symbol": "S", "pays": {3: 1}, "spins": {3: 2}},
    "free": {"times": 3},
    "pays": {"A": {2: "0.5", 3: 10}, "B": {3: 5}},
}


@cache
def published(name):
    return load_game(PUBLISHED / f"{name}.toml")


def slot_game(slot=TINY, top=None, **changes):
    """None removes a key."""
    return load_game({"kind": "slot", "slot": slot | changes, **(top or {})})


def small_slot(seed):
    """A [slot] table with any of the features, whose windows are few enough to list."""
    rng = Random(seed)
    while True:
        slot = _drawn(rng, is_ways=seed % 3 == 0)
        if sum(n * p for (_, n), p in brute_force.free_chances(slot).items()) < 0.7:
            return slot


def _drawn(rng, is_ways):
    reels, rows = rng.choice([3, 3, 4, 5, 6]), rng.randint(1, 4)
    rows = min(rows, 2) if is_ways and reels > 4 else rows
    longest = {3: 7, 4: 4, 5: 3, 6: 3}[reels]

    def strips():
        choices = ["AABCS" if is_ways else "AABCSWV", *["AABCSWV"] * (reels - 1)]
        return [" ".join(rng.choices(each, k=rng.randint(2, longest))) for each in choices]

    def by_count(most, values):
        return {count: rng.choice(values) for count in rng.sample(range(1, most + 1), 2)}

    slot = {"rows": rows, "reels": strips()}
    present = sorted(set(" ".join(slot["reels"]).split()))
    wilds = {w: 1 if is_ways else rng.randint(1, 3) for w in "WV" if w in present}
    paying = [s for s in present if s in ("ABC" if is_ways else "ABCWV") and rng.random() < 0.8]
    if not paying:
        return _drawn(rng, is_ways)
    slot |= {"wilds": wilds, "pays": {s: by_count(reels, [1, 2, "2.5", 7, 30]) for s in paying}}
    if is_ways:
        slot |= {"lines": "ways", "cost": rng.choice([5, 40])}
    else:
        lines = list(map("".join, product("1234"[:rows], repeat=reels)))
        slot["lines"] = rng.sample(lines, min(len(lines), rng.randint(1, 5)))
        for _ in range(rng.randrange(3)):
            parts = ["*", *present, "|".join(present[:2])]
            slot["pays"][" ".join(rng.choices(parts, k=reels))] = rng.choice([1, 4, 20])
    if "S" in present:
        slot["scatter"] = {"symbol": "S", "pays": by_count(reels, [0, "0.25", 3])}
        if rng.random() < 0.8:
            slot["scatter"]["spins"] = by_count(reels, [0, 1, 2, 3])
            slot["free"] = {"times": rng.randint(1, 3)}
            if rng.random() < 0.4:
                others = [" ".join(s for s in strip.split() if s in present) for strip in strips()]
                slot["free"]["reels"] = [strip or paying[0] for strip in others]
    return slot
