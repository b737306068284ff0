"""Playing a round of any kind in any browser, through the published hooks alone."""

import json
import time
from abc import ABC, abstractmethod
from fractions import Fraction

PATIENCE_S = 60
FREE = ':not([aria-disabled="true"], :disabled)'
MOVES = '[data-testid^="cell-"], [data-testid^="guess-"], [data-testid="draw"]'
# A draw can be over before a test looks, so the page itself notes each phase.
WATCH_PHASES = """
  const main = document.querySelector("main");
  window.watcher?.disconnect();
  window.phases = [];
  window.watcher = new MutationObserver((all) => phases.push(...all.map((one) => one.oldValue)));
  watcher.observe(main, { attributeFilter: ["data-phase"], attributeOldValue: true });
"""


def hook(name):
    return f'[data-testid="{name}"]'


class Tab(ABC):
    """A game's page. A browser's driver gives the two ways to reach it."""

    def __init__(self, game):
        self.game = game

    @abstractmethod
    def run(self, body):
        """What the body of a JavaScript function returns."""

    @abstractmethod
    def click(self, selector):
        """A real click on the first match."""

    def until(self, holds, what):
        deadline = time.monotonic() + PATIENCE_S
        while not holds():
            assert time.monotonic() < deadline, f"Waited in vain for {what}."
            time.sleep(0.03)

    def has(self, selector):
        return self.run(f"return !!document.querySelector({json.dumps(selector)})")

    def wait_for(self, selector):
        self.until(lambda: self.has(selector), selector)

    def attribute(self, selector, name):
        return self.run(
            f"return document.querySelector({json.dumps(selector)}).getAttribute('{name}')"
        )

    def value(self, name):
        return self.attribute(hook(name), "data-value")

    def press(self, name):
        self.wait_for(hook(name) + FREE)
        self.click(hook(name))

    def ready(self):
        self.wait_for("main[data-phase=idle]")
        return self

    @property
    def coins(self):
        return int(self.value("balance")) + Fraction(self.value("carry"))

    @property
    def saved_coins(self):
        key = json.dumps(f"plainodds:v1:{self.game.name}:wallet")
        wallet = json.loads(self.run(f"return localStorage.getItem({key})"))
        return wallet["balance"] + Fraction(wallet["carry"])

    def start(self):
        """True if the round waits for a move. Otherwise it has been drawn and paid."""
        if self.has(hook("clear-bets")):
            self.click('[data-testid^="bet-"]')
        self.run(WATCH_PHASES)
        self.press("start")
        begun = """const { phase } = document.querySelector("main").dataset;
          return phase === "playing" || (phase === "idle" && phases.includes("drawing"))"""
        self.until(lambda: self.run(begun), "a round")
        return self.has("main[data-phase=playing]")

    def finish(self):
        """Makes one move, and banks if that leaves the round running."""
        self.press(self.attribute(f":is({MOVES}){FREE}", "data-testid"))
        self.wait_for(f"main[data-phase=idle], {hook('bank')}{FREE}")
        if not self.has("main[data-phase=idle]"):
            self.press("bank")
        self.ready()

    def play_round(self):
        """Plays at the default stake, and checks the coins. Returns the multiplier."""
        before, stake = self.coins, self.game.spec.wallet.stake
        if self.start():
            self.finish()
        multiplier, payout = Fraction(self.value("multiplier")), Fraction(self.value("payout"))
        assert 0 <= payout - stake * multiplier < Fraction(1, 10**18)  # W12
        assert self.coins == self.saved_coins == before - stake + payout
        return multiplier
