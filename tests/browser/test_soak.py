"""Random actions across two tabs must never lose or make a coin. `make soak` runs many more."""

import json
import os
from fractions import Fraction
from random import Random

import pytest

from plainodds import load_game, verify
from tests.browser.player import HASTE

ACTIONS = int(os.environ.get("SOAK_ACTIONS", "700"))
SEED = int(os.environ.get("SOAK_SEED", "1"))
SHARED = {"stake": 8, "mode": 4, "refill": 7}
WEIGHTS = {
    "no-three": SHARED | {"start": 25, "cell": 35, "pick": 10, "bank": 10},
    "lyndon-fold": SHARED | {"start": 10, "auto": 30, "stop": 3},
}
# Play goes on until each of these outcomes and phases has come up, however the tabs interleave.
MUST_SEE = {"no-three": {"banked", "mine", "forfeited"}, "lyndon-fold": {"drawn", "gap"}}
MOST_EXTRA_ACTIONS = 5000

# The boards' seed runs on through a reload. How the tabs interleave is up to the browser.
SEEDED_DRAWS = """if (location.host) {
  drawSeed = Number(sessionStorage.seed ?? %d);
  addEventListener("pagehide", () => sessionStorage.seed = drawSeed);
}"""
# The gap of a series is too short to be found by looking now and then.
NOTE_GAPS = """new MutationObserver((changes) => {
  if (changes.some(({ oldValue }) => oldValue === "gap")) sessionStorage.seen = "gap";
}).observe(document, { subtree: true, attributeFilter: ["data-phase"], attributeOldValue: true });
"""
ACT = """([name, key]) => {
  document.querySelector(`[data-testid="${name}"]`).click();
  return [localStorage.getItem(key), sessionStorage.seen];
}"""


class Books:
    """The test's own sums, from every entry that it sees. The page's totals play no part."""

    def __init__(self):
        self.entries, self.coins_after = {}, {0: Fraction(1000)}
        self.outcomes = set()

    def note(self, entry):
        assert self.entries.setdefault(entry["number"], entry) == entry
        self.outcomes.add(entry["outcome"])

    def expected(self, number):
        for at in range(len(self.coins_after), number + 1):
            entry, coins = self.entries[at], self.coins_after[at - 1]
            if entry["outcome"] == "refill":
                self.coins_after[at] = 1000 + coins % 1
            else:
                self.coins_after[at] = coins - entry["stake"] + Fraction(entry["return"])
        return self.coins_after[number]

    def check(self, record, player):
        """False if this tab has not yet been given all the entries before the record's."""
        last = record["last"]["number"] if record["last"] else 0
        if last:
            self.note(record["last"])
        if last > len(self.entries):
            for entry in player.history():
                self.note(entry)
        if not all(number in self.entries for number in range(len(self.coins_after), last)):
            return False
        at_stake = record["running"]["stake"] if record["running"] else 0
        assert record["balance"] + Fraction(record["carry"]) == self.expected(last) - at_stake
        return True


def is_settled(tabs, books):
    records = [player.saved() for player in tabs]
    if records[0] != records[1] or records[0]["running"]:
        return False
    return all(books.check(records[0], player) for player in tabs)


@pytest.mark.parametrize("game", WEIGHTS)
def test_random_play_in_two_tabs_keeps_every_coin(play, game):
    rng, books, seen = Random(SEED), Books(), set()
    first = play(game, script=HASTE + NOTE_GAPS + SEEDED_DRAWS % SEED)
    tabs = [first, play(game, beside=first)]
    choices = {"cell": range(16), "stake": [10, 100, 200, 200], "mode": load_game(game).modes}
    for done in range(ACTIONS + MOST_EXTRA_ACTIONS):
        if done >= ACTIONS and seen >= MUST_SEE[game]:
            break
        if rng.random() < 0.3:
            tabs.reverse()
        player = tabs[0]
        if rng.random() < 0.015:
            player.reload()
        (name,) = rng.choices(list(WEIGHTS[game]), list(WEIGHTS[game].values()))
        name += f"-{rng.choice(choices[name])}" if name in choices else ""
        saved, phase = player.page.evaluate(ACT, [name, player.key("wallet")])
        seen.add(phase)
        if saved:
            books.check(json.loads(saved), player)
            seen |= books.outcomes
    assert seen >= MUST_SEE[game]

    for player in tabs:
        player.reload()
    # A tab is given the other's last writes a moment late.
    first.until(lambda: is_settled(tabs, books))
    result = verify(file := first.export())
    export = json.loads(file.read_text())
    assert result.faults == ()
    assert all(entry == books.entries[entry["number"]] for entry in export["rounds"])
    for player in tabs:
        player.shows("balance", int(books.expected(export["count"])))
