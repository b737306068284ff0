// Tabs take turns at one wallet, over a storage that delivers late.

import assert from "node:assert/strict";
import { catchUp, leave } from "web/script/game/presence.js";
import { exportHistory } from "web/script/panels/export.js";
import { Browser, keyOf, MOMENT, TERMS } from "./fakes/browser.js";

const LATEST_MS = 80;

function seeded(state) {
  return (below) => (state = state * 48271 % 2147483647) % below;
}

const outcomes = (tab) => exportHistory(tab.cashier.ledger).rounds.map(({ outcome }) => outcome);

for (const seed of [1, 2, 3]) {
  Deno.test(`three tabs that race lose no coin and no round, seed ${seed}`, async () => {
    const random = seeded(seed);
    const browser = new Browser({ delay: () => random(LATEST_MS) });
    const wallet = { ...TERMS, start: 100_000 };
    const open = () => browser.open("a", { wallet });
    const tabs = [await open(), await open(), await open()];
    let [balance, rounds] = [wallet.start, 0];

    for (let step = 0; step < 1500; step++) {
      const index = random(tabs.length);
      const { cashier } = tabs[index];
      // A round that is over in one step can be missed whole by a tab with late storage.
      const [multiplier, atOnce] = [random(3), random(2)];
      const finish = () => {
        assert.ok(tabs[index].finish(`${multiplier}`), "A running round was lost.");
        balance += multiplier * 20;
      };
      if (cashier.phase !== "playing") {
        cashier.withTurn(() => {
          if (!cashier.startRound("playing", {})) return;
          [balance, rounds] = [balance - 20, rounds + 1];
          if (atOnce) finish();
        });
      } else if (random(10)) finish();
      else {
        await browser.clock.run(LATEST_MS);
        tabs[index][random(2) ? "close" : "kill"]();
        tabs[index] = await open();
      }
      await browser.clock.run(random(30));
      assert.ok(tabs.filter(({ cashier }) => cashier.turn.state === "ours").length <= 1);
    }

    await browser.clock.run(MOMENT);
    for (const tab of tabs) tab.close();
    const last = await open();
    assert.ok(rounds > 200);
    assert.deepEqual([last.balance, outcomes(last).length], [balance, rounds]);
  });
}

Deno.test("the turn goes from free to waiting to ours, and is elsewhere for others", async () => {
  const browser = new Browser();
  const [first, second] = [await browser.open(), await browser.open()];
  const states = () => [first, second].map(({ cashier }) => cashier.turn.state);
  first.pressStart();
  assert.deepEqual(states(), ["waiting", "free"]);
  await browser.clock.run(MOMENT);
  assert.deepEqual(states(), ["ours", "elsewhere"]);
  first.finish("2");
  await browser.clock.run(MOMENT);
  assert.deepEqual([...states(), second.balance], ["free", "free", 1020]);
});

Deno.test("a payment still on its way from a closed tab is not taken for a forfeit", async () => {
  const browser = new Browser({ delay: () => LATEST_MS });
  const [first, second] = [await browser.open(), await browser.open()];
  await first.start();
  first.finish("3");
  first.close();
  catchUp(second.cashier);
  await browser.clock.run(MOMENT);
  assert.deepEqual([second.balance, outcomes(second)], [1040, ["done"]]);
});

Deno.test("a press waits out another tab's short use of the turn", async () => {
  const browser = new Browser();
  const [first, second] = [await browser.open(), await browser.open()];
  await Promise.all([first.cashier.turn.take(), browser.clock.run(10)]);
  second.pressStart();
  await browser.clock.run(50);
  first.cashier.rest();
  await browser.clock.run(MOMENT);
  assert.equal(second.cashier.phase, "playing");
});

Deno.test("a press that waits as the page is left starts nothing and holds nothing", async () => {
  for (const after of [0, 1, 2]) {
    const browser = new Browser();
    const tab = await browser.open();
    tab.pressStart();
    if (after) await browser.clock.run(after - 0.5);
    leave(tab.cashier);
    await browser.clock.run(MOMENT);
    assert.deepEqual([tab.balance, tab.cashier.busy, browser.locks.names], [1000, false, []]);
  }
});

Deno.test("without locks, a round that another tab replaced pays nothing", async () => {
  const browser = new Browser();
  const first = await browser.open("a", { locks: false });
  await first.start();
  const second = await browser.open("a", { locks: false });
  assert.deepEqual([second.cashier.troubles, outcomes(second)], [["no-locks"], []]);
  await second.start();
  assert.equal(first.finish("5"), null);
  assert.deepEqual([first.cashier.news, first.balance], ["round-gone", 960]);
});

Deno.test("a forfeit is told once, whether the tab was closed or killed", async () => {
  for (const end of ["close", "kill"]) {
    const browser = new Browser();
    const tab = await browser.open();
    await tab.start();
    tab[end]();
    const news = [(await browser.open()).cashier.news, (await browser.open()).cashier.news];
    assert.deepEqual(news, ["forfeited 20", ""]);
  }
});

Deno.test("whatever throws, the turn is freed and the player is told", async () => {
  const logged = [];
  const { error } = console;
  console.error = (thrown) => logged.push(thrown.message);
  const broken = () => assert.fail("broken");
  const started = (cashier) => cashier.startRound("playing", {});
  const cases = [
    ["failed", 1000, (cashier) => cashier.withTurn(broken)],
    ["failed", 1000, (cashier) => cashier.withTurn(() => {}, Promise.resolve().then(broken))],
    ["failed-round", 980, (cashier) => cashier.withTurn(() => started(cashier) && broken())],
    [
      "failed-round",
      980,
      (cashier) => cashier.withTurn(() => started(cashier)).then(() => cashier.attempt(broken)),
    ],
  ];
  for (const [news, balance, press] of cases) {
    const browser = new Browser();
    const tab = await browser.open();
    const { cashier } = tab;
    press(cashier);
    await browser.clock.run(MOMENT);
    assert.deepEqual([cashier.news, tab.balance, cashier.canStart], [news, balance, true]);
    assert.equal(cashier.ledger.read().running, null);
    assert.ok(!browser.locks.names.includes(keyOf("a", "turn")));
  }
  console.error = error;
  assert.deepEqual(logged, cases.map(() => "broken"));
});
