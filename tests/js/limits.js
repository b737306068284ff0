// The loss limit, the reminder, breaks, and erasing.

import assert from "node:assert/strict";
import { eraseData } from "web/script/panels/erase.js";
import { COIN } from "web/script/rules/wallet.js";
import { MINUTE } from "web/script/storage/clock.js";
import { Store } from "web/script/storage/store.js";
import { Browser, keyOf, MOMENT } from "./fakes/browser.js";

const HOUR = 60 * MINUTE;
const obstacle = (tab) => tab.cashier.obstacle()?.text ?? "";
const minutes = (tab) => Math.floor(tab.cashier.visit.read().played / MINUTE);

async function withLimits(choices) {
  const browser = new Browser();
  const tab = await browser.open();
  tab.cashier.settings.change(choices);
  return { browser, tab };
}

async function erase(tab) {
  await Promise.all([
    eraseData(tab.cashier, tab.cashier.language.say),
    tab.browser.clock.run(MOMENT),
  ]);
  return tab.cashier.news;
}

Deno.test("the stake of a killed tab counts on the day that its round began", async () => {
  const { browser, tab } = await withLimits({ dailyLoss: 200 });
  tab.cashier.choose({ stake: 200 });
  await tab.start();
  tab.kill();
  const other = await browser.open("b");
  assert.equal(obstacle(other), "loss-limit 200 20");
  await browser.clock.run(7 * 24 * HOUR);
  assert.equal(obstacle(other), "");
  const again = await browser.open();
  assert.deepEqual([again.cashier.news, obstacle(again), obstacle(other)], [
    "forfeited 200",
    "",
    "",
  ]);
});

Deno.test("a round that ends after midnight adds nothing to the new day", async () => {
  const { browser, tab } = await withLimits({ dailyLoss: 50 });
  await tab.start();
  await browser.clock.run(13 * HOUR);
  tab.finish("10");
  tab.cashier.choose({ stake: 50 });
  assert.equal(obstacle(tab), "");
  await tab.round("0");
  assert.equal(obstacle(tab), "loss-limit 50 50");
});

Deno.test("the reminder goes on in a new tab, and counts two open tabs once", async () => {
  const { browser, tab } = await withLimits({ reminderMinutes: 5 });
  await tab.round("0");
  const beside = await browser.open("b");
  await browser.clock.run(3 * MINUTE);
  tab.close();
  await browser.clock.run(MOMENT);
  beside.close();
  await browser.clock.run(10 * MINUTE);
  const next = await browser.open();
  assert.deepEqual([minutes(next), obstacle(next)], [3, ""]);
  await browser.clock.run(2 * MINUTE);
  assert.equal(obstacle(next), "reminder 5 −20.00");
  next.cashier.resume();
  assert.equal(obstacle(next), "");
});

Deno.test("half an hour away ends the visit, and half an hour on screen does not", async () => {
  const { browser, tab } = await withLimits({ reminderMinutes: 5 });
  await tab.round("0");
  await browser.clock.run(40 * MINUTE);
  assert.equal(obstacle(tab), "reminder 40 −20.00");
  tab.close();
  await browser.clock.run(30 * MINUTE);
  const next = await browser.open();
  assert.deepEqual([minutes(next), next.cashier.visit.read().net, obstacle(next)], [0, 0n, ""]);
});

Deno.test("a break is not time played", async () => {
  const { browser, tab } = await withLimits({ reminderMinutes: 5 });
  await tab.round("0");
  tab.cashier.settings.change({ breakUntil: browser.clock.now() + 15 * MINUTE });
  await browser.clock.run(14 * MINUTE);
  assert.equal(obstacle(tab), "on-break 12:15");
  await browser.clock.run(3 * MINUTE);
  assert.deepEqual([minutes(tab), obstacle(tab)], [2, ""]);
});

Deno.test("the visit that release 0.1.0 kept for a tab is taken over", async () => {
  const { cashier } = await new Browser().open();
  const session = new Store(() => null);
  session.set(keyOf("visit"), '{"version":1,"played":400000,"reminded":300000,"net":"-1"}');
  cashier.visit.migrate(session);
  const { played, reminded, net } = cashier.visit.read();
  assert.deepEqual([played, reminded, net, session.keys()], [400000, 300000, -(10n ** 18n), []]);
});

Deno.test("erasing reaches every tab and the games that left, and names what stayed", async () => {
  const browser = new Browser();
  const sites = { left: { games: ["left"] }, theirs: { path: "/theirs/", games: ["theirs"] } };
  for (const [game, site] of Object.entries(sites)) {
    await (await browser.open(game, { site })).round("0");
  }
  const tabs = [await browser.open(), await browser.open(), await browser.open("b")];
  for (let round = 0; round < 30; round++) await tabs[0].round("1");
  await browser.clock.run(2 * MINUTE);
  const told = new Set();
  for (const tab of tabs) tab.cashier.addEventListener("erase", () => told.add(tab));

  assert.equal(await erase(tabs[1]), "erased-but theirs");
  const stayed = [keyOf("theirs", "wallet"), keyOf("theirs", "history")];
  assert.deepEqual([...browser.storage.items.keys()], stayed);
  assert.deepEqual([told.size, tabs.map(minutes), tabs[0].cashier.result], [3, [0, 0, 0], null]);
  // A revision left over from the erased wallet would hold this up for a second.
  await tabs[1].start();
  assert.equal(tabs[1].balance, 980);
});

Deno.test("while any game is being played, nothing is erased, and that is said", async () => {
  for (const game of ["a", "b"]) {
    const browser = new Browser();
    const [tab, playing] = [await browser.open(), await browser.open(game)];
    await playing.start();
    assert.equal(await erase(tab), "not-erased");
    assert.ok(playing.finish("2"));
    assert.equal(playing.balance, 1020);
  }
});

const visitNet = (tab) => tab.cashier.visit.read().net / COIN;

Deno.test("a round that outlasts half an hour away adds its net result to the new visit", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  await tab.round("0");
  await tab.start();
  tab.cashier.visit.setSeen(false);
  await browser.clock.run(31 * MINUTE);
  tab.cashier.visit.setSeen(true);
  tab.finish("3/2");
  assert.equal(visitNet(tab), 10n);
});

Deno.test("two games that end their rounds at the same moment both count in the visit", async () => {
  const browser = new Browser();
  const tabs = [await browser.open("a"), await browser.open("b")];
  for (let round = 0; round < 3; round++) {
    for (const tab of tabs) tab.pressStart();
    await browser.clock.run(MOMENT);
    tabs[0].finish("3");
    tabs[1].finish("1/2");
    await browser.clock.run(MOMENT);
  }
  await tabs[0].start();
  tabs[0].close();
  await browser.clock.run(MOMENT);
  assert.equal(visitNet(tabs[1]), 3n * (40n - 10n) - 20n);
});

Deno.test("with storage full, old history makes room for a break", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  for (let round = 0; round < 5; round++) await tab.round("1");
  browser.storage.quota = browser.storage.used;
  assert.ok(tab.cashier.settings.change({ breakUntil: browser.clock.now() + 15 * MINUTE }));
  await browser.clock.run(MOMENT);
  assert.equal(obstacle(await browser.open("b")), "on-break 12:15");
});
