// The top of the history panel: this visit, the game's totals and the balance chart.

import { find, part, set, write } from "../dom.js";
import { say, show } from "../page.js";
import { fraction } from "../rules/fraction.js";
import { amountText, COIN, parseAmount } from "../rules/wallet.js";
import { MINUTE } from "../storage/clock.js";
import { isRound } from "../storage/record.js";

/** @import { Amount } from "../rules/wallet.js" */
/** @import { Entry, Totals } from "../storage/record.js" */

/** @param {{ played: number, net: Amount }} visit */
export function renderVisit({ played, net }) {
  const time = { minutes: Math.floor(played / MINUTE), seconds: Math.floor(played / 1000) % 60 };
  write(part("visit-time"), say(time.minutes ? "duration" : "seconds", time), `${played}`);
  renderNet("visit-net", net);
}

/** @param {Totals} totals */
export function renderTotals(totals) {
  const [staked, returned] = [totals.staked, totals.returned].map(parseAmount);
  write(part("total-rounds"), show.whole(totals.rounds), `${totals.rounds}`);
  write(part("total-staked"), show.whole(staked / COIN), totals.staked);
  write(part("total-returned"), show.coins(returned), totals.returned);
  write(part("measured-return"), staked ? show.percent(fraction(returned, staked)) : "–");
  renderNet("total-net", returned - staked);
}

/**
 * @param {Entry[]} entries
 * @param {Totals} totals which may reach further back than the entries that are kept
 */
export function renderChart(entries, totals) {
  const chart = part("chart");
  chart.hidden = entries.length === 0;
  if (chart.hidden) return;
  const wallets = [entries[0].before, ...entries.map((entry) => entry.after)];
  const balances = wallets.map(({ balance }) => Number(balance));
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const heights = balances.map((balance) => 100 * (high - balance) / (high - low || 1));
  const points = heights.map((height, index) => `${100 * index / entries.length},${height}`);
  set(find("polyline", chart), "points", points.join(" "));
  set(find("path", chart), "d", `M0 ${heights[0]}H100`);
  const values = { first: balances[0], last: balances[entries.length], low, high };
  const count = entries.filter(isRound).length;
  const key = entries[0].number > totals.since ? "chart-of-latest" : "chart";
  write(find("figcaption", chart), say(key, { ...values, count }));
}

/**
 * @param {string} name
 * @param {Amount} net
 */
function renderNet(name, net) {
  write(part(name), show.net(net), amountText(net));
}
