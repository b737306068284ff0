// The history panel: this visit, lifetime totals, the balance chart and the rounds.

import { dialog, find, findAll, make, onPress, part, set, write } from "../dom.js";
import { page, say, show } from "../page.js";
import { fraction } from "../rules/fraction.js";
import { amountText, COIN, parseAmount } from "../rules/wallet.js";
import { MINUTE } from "../storage/visit.js";
import { asCsv, asJson, exportHistory } from "./export.js";
import { makeRow } from "./history-row.js";

/** @import { Table } from "../game/table.js" */
/** @import { Amount } from "../rules/wallet.js" */
/** @import { Entry } from "../storage/record.js" */
/** @import { Export } from "./export.js" */
/** @import { KindHistory } from "./history-row.js" */

const PAGE = 25;
let wired = false;
/** @type {KindHistory} */
let kind;
/** @type {number | undefined} the wallet's revision when the panel was last drawn */
let drawn;

/**
 * @param {Table} table
 * @param {KindHistory} history
 */
export function open(table, history) {
  kind = history;
  if (!wired) wire(table);
  part("rounds").replaceChildren();
  draw(table);
  if (!dialog("history-panel").open) dialog("history-panel").showModal();
}

/** @param {Table} table */
function wire(table) {
  wired = true;
  const history = () => exportHistory(table.ledger);
  onPress(part("export"), () => download(asJson(history()), "json", "application/json"));
  onPress(part("export-csv"), () => download(asCsv(history()), "csv", "text/csv"));
  part("more").onclick = () => {
    const next = part("rounds").children.length;
    drawRounds(history(), next + PAGE);
    find("summary", part("rounds").children[next])?.focus();
  };
  table.addEventListener("change", () => {
    if (dialog("history-panel").open && table.ledger.read().revision !== drawn) draw(table);
  });
}

/** @param {Table} table */
function draw(table) {
  drawn = table.ledger.read().revision;
  const history = exportHistory(table.ledger);
  const { played, net } = table.visit.read();
  const time = { minutes: Math.floor(played / MINUTE), seconds: Math.floor(played / 1000) % 60 };
  write(part("visit-time"), say("duration", time), `${played}`);
  drawNet("visit-net", net);

  const { totals } = history;
  const [staked, returned] = [totals.staked, totals.returned].map(parseAmount);
  write(part("total-rounds"), show.whole(totals.rounds), `${totals.rounds}`);
  write(part("total-staked"), show.whole(staked / COIN), totals.staked);
  write(part("total-returned"), show.coins(returned), totals.returned);
  write(part("measured-return"), staked ? show.percent(fraction(returned, staked)) : "–");
  drawNet("total-net", returned - staked);
  drawChart(history.rounds);
  drawRounds(history, PAGE);
}

/**
 * @param {string} name
 * @param {Amount} net
 */
function drawNet(name, net) {
  write(part(name), show.net(net), amountText(net));
}

/**
 * Rows are only ever added, so that one in use keeps its focus while a series plays on.
 * @param {Export} history
 * @param {number} wanted how many of the latest to list
 */
function drawRounds({ rounds, gaps }, wanted) {
  const list = part("rounds");
  const listed = findAll("li", list).map((row) => Number(row.dataset.number));
  const [newest = 0, oldest = 0] = [listed[0], listed[listed.length - 1]];
  const latest = rounds.slice(-wanted).reverse();
  list.prepend(
    ...latest.filter(({ number }) => number > newest).map((entry) => makeRow(entry, kind)),
  );
  list.append(
    ...latest.filter(({ number }) => number < oldest).map((entry) => makeRow(entry, kind)),
  );
  part("more").hidden = rounds.length <= list.children.length;
  find("#no-rounds").hidden = rounds.length > 0;
  find("#gaps").hidden = gaps.length === 0;
}

/** @param {Entry[]} entries */
function drawChart(entries) {
  const chart = part("chart");
  chart.hidden = entries.length === 0;
  if (chart.hidden) return;
  const wallets = [entries[0].before, ...entries.map((entry) => entry.after)];
  const balances = wallets.map(({ balance }) => Number(balance));
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const points = balances.map((balance, index) => {
    return `${100 * index / entries.length},${100 * (high - balance) / (high - low || 1)}`;
  });
  set(find("polyline", chart), "points", points.join(" "));
  const values = { first: balances[0], last: balances[entries.length], low, high };
  write(find("figcaption", chart), say("chart", values));
}

/**
 * @param {string} text
 * @param {string} ending
 * @param {string} type
 */
function download(text, ending, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(make("a", ""), { href, download: `${page.game.name}-history.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
