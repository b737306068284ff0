// What is locked and why, a game's own wallet terms, and what the wallet asks of an entry.

import assert from "node:assert/strict";
import { COOL_DOWN_MS } from "web/script/game/cashier.js";
import { asCsv, exportHistory } from "web/script/panels/export.js";
import { Browser, keyOf, MOMENT } from "./fakes/browser.js";

const CONTROLS = ["start", "refill", "stake", "mode"];
const reasons = ({ cashier }) => CONTROLS.map((control) => cashier.whyLocked(control)?.key ?? "");

Deno.test("each lock has its reason", async () => {
  const browser = new Browser();
  const [tab, other] = [await browser.open(), await browser.open()];
  assert.deepEqual(reasons(tab), ["", "no-refill", "", ""]);
  tab.pressStart();
  assert.deepEqual(reasons(tab), CONTROLS.map(() => "waiting"));
  await browser.clock.run(MOMENT);
  assert.deepEqual(reasons(tab), CONTROLS.map(() => "in-round"));
  assert.deepEqual(reasons(other), ["elsewhere", "elsewhere", "", ""]);
  tab.finish("0");
  browser.storage.write(keyOf("a", "wallet"), '{"balance":10,"carry":"0"}');
  assert.deepEqual(reasons(tab), ["needs-smaller-stake", "no-refill", "", ""]);
  browser.storage.write(keyOf("a", "wallet"), '{"balance":9,"carry":"0"}');
  assert.deepEqual(reasons(tab), ["needs-refill", "", "", ""]);
});

Deno.test("a double tap takes one stake, even if the first round is over by then", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  tab.pressStart();
  await browser.clock.run(16);
  tab.finish("0");
  await browser.clock.run(COOL_DOWN_MS - 50);
  assert.equal(reasons(tab)[0], "cooling");
  let changes = 0;
  tab.cashier.addEventListener("change", () => changes++);
  tab.pressStart();
  await browser.clock.run(50);
  assert.deepEqual([tab.balance, tab.cashier.canStart, changes], [980, true, 1]);
});

Deno.test("a game's own terms set the new wallet, the stake and the refill", async () => {
  const browser = new Browser();
  const tab = await browser.open("a", { wallet: { start: 5, stakes: [2, 4], stake: 4 } });
  await tab.round("1/4");
  assert.deepEqual([tab.balance, tab.cashier.whyLocked("refill").text], [2, "no-refill 2"]);
  tab.cashier.choose({ stake: 2 });
  await tab.round("3/4");
  tab.cashier.refill();
  await browser.clock.run(20);
  assert.deepEqual([tab.balance, browser.saved().carry, reasons(tab)[0]], [5, "0.5", "cooling"]);
});

Deno.test("an outcome or a field that the wallet does not know is no damage", async () => {
  const browser = new Browser();
  const first = await browser.open();
  await first.start({ rows: 20, moves: "any", word: 7 });
  first.finish("1/2", "Tumbled, at last");
  first.close();
  const { cashier } = await browser.open();
  const history = exportHistory(cashier.ledger);
  assert.deepEqual([cashier.troubles, history.totals.staked, history.gaps], [[], "20", []]);
  assert.equal(cashier.ledger.netToday(new Date(browser.clock.now())), -10n * 10n ** 18n);

  const kind = { check: () => false, columns: ["word"], cells: () => assert.fail("unchecked") };
  assert.match(asCsv(history, kind), /,"Tumbled, at last",1,20,0.5,10,990,0,7\r\n$/);
});

Deno.test("a render parses nothing that has not changed", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  tab.cashier.settings.change({ dailyLoss: 500, reminderMinutes: 5 });
  await tab.round("2");
  const before = reasons(tab);
  const { parse } = JSON;
  let parses = 0;
  JSON.parse = (text) => (parses++, parse(text));
  const after = reasons(tab);
  JSON.parse = parse;
  assert.deepEqual([after, parses], [before, 0]);
});
