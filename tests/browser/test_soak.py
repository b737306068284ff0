"""Random actions across two tabs must never lose or make a coin. `make soak` runs many more."""

import json
import os
from collections import Counter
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
OUTCOMES = {"no-three": {"banked", "mine", "forfeited"}, "lyndon-fold": {"drawn"}}

# Boards are seeded too. How the tabs interleave is up to the browser.
SEEDED_DRAWS = """if (location.host) {
  let state = Number(sessionStorage.seed ?? %d);
  crypto.getRandomValues = (bytes) => {
    for (const at of bytes.keys()) bytes[at] = (state = state * 48271 %% 2147483647) >> 8;
    sessionStorage.seed = state;
    return bytes;
  };
}"""
ACT = """([name, key]) => {
  document.querySelector(`[data-testid="${name}"]`).click();
  return [localStorage.getItem(key), document.querySelector("main").dataset.phase];
}"""


class Books:
    """The test's own sums, from every entry that it sees. The page's totals play no part."""

    def __init__(self):
        self.entries, self.coins_after = {}, {0: Fraction(1000)}

    def note(self, entry):
        assert self.entries.setdefault(entry["number"], entry) == entry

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


@pytest.mark.parametrize("game", WEIGHTS)
def test_random_play_in_two_tabs_keeps_every_coin(play, game):
    rng, books, phases = Random(SEED), Books(), set()
    first = play(game, script=HASTE + SEEDED_DRAWS % SEED)
    tabs = [first, play(game, beside=first)]
    choices = {"cell": range(16), "stake": [10, 100, 200, 200], "mode": load_game(game).modes}
    for _ in range(ACTIONS):
        if rng.random() < 0.3:
            tabs.reverse()
        player = tabs[0]
        if rng.random() < 0.015:
            player.reload()
        (name,) = rng.choices(list(WEIGHTS[game]), list(WEIGHTS[game].values()))
        name += f"-{rng.choice(choices[name])}" if name in choices else ""
        saved, phase = player.page.evaluate(ACT, [name, player.key("wallet")])
        phases.add(phase)
        if saved:
            books.check(json.loads(saved), player)

    for player in tabs:
        player.reload()
    result = verify(file := first.export())
    export = json.loads(file.read_text())
    assert books.check(first.saved(), first)
    assert result.faults == ()
    assert all(entry == books.entries[entry["number"]] for entry in export["rounds"])
    for player in tabs:
        player.shows("balance", int(books.expected(export["count"])))
    outcomes = Counter(entry["outcome"] for entry in books.entries.values())
    assert outcomes.keys() >= OUTCOMES[game], outcomes
    assert ("gap" in phases) == ("auto" in WEIGHTS[game])
