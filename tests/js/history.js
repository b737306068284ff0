// The stored history: its pages, the site's budget, and what release 0.1.0 stored.

import assert from "node:assert/strict";
import { exportHistory } from "web/script/panels/export.js";
import { BUDGET_PAGES } from "web/script/storage/budget.js";
import { Browser, keyOf } from "./fakes/browser.js";

const SAMPLE = JSON.parse(Deno.readTextFileSync("../release/stored/row-ends-storage-1.json"));
const WALLET = JSON.parse(SAMPLE[keyOf("row-ends", "wallet")]);
const ROUND = JSON.parse(SAMPLE[keyOf("row-ends", "history")].split("\n")[1]);
const PLAY = { receipt: ROUND.receipt, salt: ROUND.salt, board: ROUND.board };

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const rounds = (tab) => exportHistory(tab.cashier.ledger).rounds;
const numbers = (tab) => rounds(tab).map(({ number }) => number);

/** As release 0.1.0 saves rounds: it adds lines to the one key that it knows. */
function playInRelease({ storage }, game, first, last) {
  const entries = range(first, last).map((number) => ({ ...ROUND, number }));
  const before = storage.items.get(keyOf(game, "history")) ?? '{"version":1}';
  const lines = [before, ...entries.map((entry) => JSON.stringify(entry))];
  storage.write(keyOf(game, "history"), lines.join("\n"));
  storage.write(keyOf(game, "wallet"), JSON.stringify({ ...WALLET, last: entries.at(-1) }));
  return entries;
}

/** Twelve full histories, and a short one for "a". */
function crowdedBrowser() {
  const browser = new Browser({ games: [..."abcdefghijklm"] });
  for (const game of browser.games) playInRelease(browser, game, 1, game === "a" ? 50 : 1000);
  return browser;
}

async function lengths(browser) {
  const found = [];
  for (const game of browser.games) found.push(numbers(await browser.open(game)).length);
  return found;
}

Deno.test("a full history of the release opens whole, and a click then writes a few KB", async () => {
  const browser = new Browser();
  const entries = playInRelease(browser, "a", 1, 1000);
  const tab = await browser.open();
  assert.deepEqual(rounds(tab), entries);
  const used = browser.storage.used;
  for (let round = 0; round < 40; round++) {
    await tab.start(PLAY);
    const written = browser.storage.written;
    tab.finish("1");
    assert.ok(browser.storage.written - written < 6000);
  }
  assert.deepEqual(numbers(tab), range(41, 1040));
  assert.ok(browser.storage.used < used + 5000);
});

Deno.test("a tab of the release that is still open adds its rounds, and none is lost", async () => {
  const browser = new Browser();
  playInRelease(browser, "a", 1, 100);
  const tab = await browser.open();
  playInRelease(browser, "a", 101, 150);
  assert.deepEqual(numbers(tab), range(1, 150));
  await tab.round("1");
  assert.deepEqual(numbers(tab), range(1, 151));
  assert.ok([...browser.storage.items.values()].every((text) => text.length <= 4096));
});

Deno.test("opening drops nothing, over the budget or with no room to migrate", async () => {
  for (const room of [Infinity, 20_000, 0]) {
    const browser = crowdedBrowser();
    browser.storage.quota = browser.storage.used + room;
    assert.deepEqual(await lengths(browser), [50, ...Array(12).fill(1000)]);
  }
});

Deno.test("over the budget, the largest histories shrink little by little", async () => {
  const browser = crowdedBrowser();
  const tab = await browser.open();
  const used = browser.storage.used;
  for (let round = 0; round < 100; round++) await tab.round("1", PLAY);
  const [played, ...others] = await lengths(browser);
  assert.deepEqual([played, tab.cashier.troubles], [150, []]);
  assert.ok(browser.storage.used < used);
  assert.ok(others.every((length) => length > 970));
});

Deno.test("a site at its budget stays there", async () => {
  const browser = new Browser({ games: [..."abcdef"] });
  for (const game of "bcdef") playInRelease(browser, game, 1, 10 * (BUDGET_PAGES / 5 - 1));
  const tab = await browser.open();
  for (let round = 0; round < 150; round++) await tab.round("1", PLAY);
  const pages = [...browser.storage.items.keys()].filter((key) => key.includes("history"));
  assert.ok(Math.abs(pages.length - BUDGET_PAGES) <= 2, `${pages.length} pages`);
  assert.equal(numbers(tab).length, 150);
});

Deno.test("in full storage the largest history gives way, not the game being played", async () => {
  const browser = new Browser();
  playInRelease(browser, "a", 1, 50);
  playInRelease(browser, "b", 1, 200);
  const tab = await browser.open();
  browser.storage.quota = browser.storage.used;
  for (let round = 0; round < 20; round++) await tab.round("1", PLAY);
  const [played, other] = await lengths(browser);
  assert.deepEqual([played, tab.cashier.troubles], [70, ["full"]]);
  assert.ok(other > 170 && other < 200);
});

Deno.test("a damaged or lost page costs its own rounds alone", async () => {
  const browser = new Browser();
  playInRelease(browser, "a", 1, 30);
  const tab = await browser.open();
  browser.storage.write(keyOf("a", "history", 10), '{"version":1}\n{"numb');
  browser.storage.write(keyOf("a", "history"), null);
  await tab.round("1");
  assert.deepEqual(exportHistory(tab.cashier.ledger).gaps, [
    { first: 1, last: 10 },
    { first: 21, last: 29 },
  ]);
});
