"""A game's page as a test sees it: through the hooks that outside checks use too."""

import json
from fractions import Fraction
from pathlib import Path

from playwright.sync_api import expect

from plainodds import load_game

# Boards and words come from `nextDraws` while it lasts, and then from `drawSeed`, so that no test
# passes by luck. A salt (16 bytes) stays random.
RIGGED_DRAWS = """{
  const real = crypto.getRandomValues.bind(crypto);
  window.nextDraws = [];
  window.drawSeed = 20;
  crypto.getRandomValues = (bytes) => {
    if (bytes.length === 16) return real(bytes);
    if (!nextDraws.length) {
      for (const at of bytes.keys()) bytes[at] = (drawSeed = drawSeed * 48271 % 2147483647) >> 8;
      return bytes;
    }
    let number = BigInt(nextDraws.shift());
    for (let at = bytes.length; at--; number >>= 8n) bytes[at] = Number(number & 255n);
    return bytes;
  };
}"""
# Cool-downs and the gaps of a series are cut short. The waits for another tab's writes are not.
HASTE = """{
  const real = setTimeout;
  window.setTimeout = (action, delay) => real(action, delay > 100 ? delay / 20 : delay);
}"""


class Player:
    def __init__(self, page, game):
        self.page, self.game = page, game
        self.main = page.locator("main")

    def __getitem__(self, name):
        return self.page.get_by_test_id(name)

    def key(self, ending):
        return f"plainodds:v1:{self.game}:{ending}"

    def ready(self):
        self.reaches("idle")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def reaches(self, phase):
        self.page.wait_for_selector(f"main[data-phase={phase}]", state="attached")

    @property
    def phase(self):
        return self.main.get_attribute("data-phase")

    def value(self, name):
        return self[name].get_attribute("data-value")

    def shows(self, name, value):
        expect(self[name]).to_have_attribute("data-value", str(value))

    def until(self, holds):
        """Waits for something that Playwright cannot watch."""
        for _ in range(400):
            if holds():
                return
            self.page.wait_for_timeout(50)
        raise TimeoutError

    def says(self, text):
        expect(self["status"]).to_contain_text(text)

    def locked(self, *names):
        return {name for name in names if self[name].get_attribute("aria-disabled") == "true"}

    def press(self, *names):
        for name in names:
            self[name].click()

    def force(self, *names):
        """Presses a control even if it is locked, and never as the second of a double tap."""
        for name in names:
            self.page.evaluate("document.querySelector('.shield')?.remove()")
            self[name].click(force=True)

    def rig(self, *draws):
        numbers = [int(draw, 2) if isinstance(draw, str) else draw for draw in draws]
        self.page.evaluate("numbers => nextDraws.push(...numbers)", list(map(str, numbers)))

    def start(self, board=None):
        if board is not None:
            boards = load_game(self.game).boards(len(board))
            self.rig(next(n for n in range(boards.count()) if boards.board(n) == set(board)))
        self.press("start")
        self.reaches("playing")

    def open(self, *cells):
        self.press(*(f"cell-{cell}" for cell in cells))

    def win(self):
        """Banks ×1.056 in Row Ends: a net result of +1.12 at the default stake."""
        self.rig(0)
        self.start()
        self.press("cell-0", "bank")

    def lose(self):
        self.rig(0)
        self.start()
        self.open(15)

    def states(self):
        return self.page.locator("[data-testid^=cell-]").evaluate_all(
            "cells => cells.map(cell => cell.dataset.state)"
        )

    @property
    def coins(self):
        return int(self.value("balance")) + Fraction(self.value("carry"))

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def saved(self):
        return json.loads(self.storage()[self.key("wallet")])

    def history(self):
        pages = [text for key, text in self.storage().items() if self.key("history") in key]
        entries = [json.loads(line) for text in pages for line in text.split("\n")[1:]]
        return sorted(entries, key=lambda entry: entry["number"])

    def store(self, key, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])

    def give(self, balance, carry="0"):
        self.store(self.key("wallet"), json.dumps({"balance": balance, "carry": carry}))
        return self.reload()

    def export(self, button="export"):
        self.press("history")
        with self.page.expect_download() as download:
            self.press(button)
        self.page.keyboard.press("Escape")
        return Path(download.value.path())

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab, so this stands in for it."""
        self.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def stop_clock(self):
        """From here on, time passes only by `wait`. Needs `clock=True`."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def hurry(self, rounds):
        """Plays rounds from inside the page, far faster than real clicks. Refills as needed."""
        self.page.evaluate(
            """async (rounds) => {
              const part = (name) => document.querySelector(`[data-testid="${name}"]`);
              const free = (name) => part(name).getAttribute("aria-disabled") === "false";
              const until = async (done) => {
                while (!done()) await new Promise((next) => setTimeout(next));
              };
              part("stake-10").click();
              while (rounds--) {
                part("refill").click();
                await until(() => free("start"));
                part("start").click();
                await until(() => free("pick"));
                part("pick").click();
                part("bank").click();
              }
            }""",
            rounds,
        )

    def fill_history(self, rounds):
        """Writes a long history of the right shape. Its coins do not add up."""
        self.start()
        self.reload()
        record = self.saved()
        hit = {"outcome": "mine", "salt": "0" * 32, "board": [0, 1, 3], "moves": [1]}
        entries = [record["last"] | hit | {"number": number} for number in range(1, rounds + 1)]
        self.store(self.key("history"), "\n".join(['{"version":1}', *map(json.dumps, entries)]))
        self.store(self.key("wallet"), json.dumps(record | {"last": entries[-1]}))
        return self.reload()
