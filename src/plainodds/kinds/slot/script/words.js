// A window, a prize, a spin and a round, in words.

import { page, say, show } from "web/script/page.js";
import { fraction } from "web/script/rules/fraction.js";
import { unitsOf } from "./rules.js";

/** @import { Round, SlotData, Spin, Win } from "./rules.js" */

export const data = /** @type {SlotData} */ (page.game.compiled);

/**
 * As a multiplier of the whole stake, so that a prize below the stake looks like one.
 * @param {number} units
 */
export function prizeText(units) {
  return show.multiplier(fraction(BigInt(units), BigInt(data.stake)));
}

/** @param {number[][]} window */
export function windowText(window) {
  return window[0].map((_, row) => {
    const names = window.map((column) => data.names[column[row]]).join(", ");
    return say("window-row", { row: row + 1, names });
  }).join(" ");
}

/**
 * As in "Line 2 · Mango, 3 in a row".
 * @param {Win} win
 * @param {Spin} spin
 */
export function winName(win, { window }) {
  const { sort, cells, symbol = 0, count = 0, times = 1, line = 0, spins } = win;
  const values = { name: data.names[symbol], count };
  if (sort === "scatter") {
    const scatters = say("win-scatter", values);
    return spins ? say("win-spins", { win: scatters, count: spins }) : scatters;
  }
  let name = sort === "run"
    ? say("win-run", values)
    : cells.map(([reel, row]) => data.names[window[reel][row]]).join(" + ") || say("win-any");
  if (times > 1) {
    name = say(data.lines.length ? "win-wild" : "win-ways", { win: name, times, count: times });
  }
  return data.lines.length > 1 ? say("win-line", { line: line + 1, win: name }) : name;
}

/** @param {Spin} spin */
export function spinName(spin) {
  const [win, count] = [spin.wins[0], spin.wins.length];
  return count === 1 ? winName(win, spin) : say(win ? "several" : "no-prize", { count });
}

/**
 * @param {Win} win
 * @param {Spin} spin
 */
export function whyWin(win, spin) {
  const values = { win: winName(win, spin), multiplier: prizeText(win.units) };
  if (!win.spins) return say("why-one", values);
  return say(win.units ? "why-spins-and" : "why-spins", values);
}

/** @param {Spin} spin */
export function whySpin(spin) {
  const { wins, units } = spin;
  const values = { count: wins.filter((win) => win.units).length, multiplier: prizeText(units) };
  if (units < unitsOf(wins)) return say("why-capped", values);
  if (wins.length === 1) return whyWin(wins[0], spin);
  const sum = say(wins.length ? "why-several" : "why-none", values);
  const award = wins.find((win) => win.spins);
  return award ? `${say("why-spins", { win: winName(award, spin) })} ${sum}` : sum;
}

/** @param {Round} round */
export function whyRound({ spins, multiplier }) {
  if (spins.length === 1) return whySpin(spins[0]);
  return say("why-free", { count: spins.length - 1, multiplier: show.multiplier(multiplier) });
}
