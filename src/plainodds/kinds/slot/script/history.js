// A round in the history. Its entry keeps the stops of every spin, and the rest follows from them.

import { make } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { historyPanel } from "web/script/panels/history.js";
import { has, isCounts } from "web/script/storage/shapes.js";
import { Reels } from "./reels.js";
import { playRound } from "./rules.js";
import { data, spinName, whySpin, whyWin } from "./words.js";

/** @import { Finished } from "web/script/storage/record.js" */
/** @import { Spin } from "./rules.js" */

/** @typedef {Finished & { stops: number[][] }} Spun */

const SPINS_AT_ONCE = 12;

export const open = historyPanel({
  check: has({ stops: (all) => Array.isArray(all) && all.length > 0 && all.every(isCounts) }),
  outcome,
  details,
  columns: ["free_spins", "stops"],
  cells: ({ stops }) => ({
    free_spins: stops.length - 1,
    stops: stops.map((spin) => spin.join(" ")).join(" / "),
  }),
});

/**
 * There are none if the stops were for other strips, or have been edited so that they do not fit.
 * @param {Spun} round
 * @returns {Spin[]}
 */
function spinsOf({ rules, mode, stops }) {
  if (rules !== page.game.rules || !(mode in data.strips)) return [];
  try {
    const { spins } = playRound(data, mode, (strips, index) => {
      const fits = stops[index]?.length === strips.length &&
        strips.every((strip, reel) => stops[index][reel] < strip.length);
      if (!fits) throw new RangeError();
      return stops[index];
    });
    return spins.length === stops.length ? spins : [];
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

/** @param {Spun} round */
function outcome(round) {
  if (round.stops.length > 1) return say("with-free", { count: round.stops.length - 1 });
  const [spin] = spinsOf(round);
  return spin ? spinName(spin) : say("round");
}

/** @param {Spun} round */
function* details(round) {
  const [{ stops }, spins] = [round, spinsOf(round)];
  const [list, more] = [make("ol", "spins"), make("button", "")];
  function addSome() {
    const from = list.children.length;
    const items = stops.slice(from, from + SPINS_AT_ONCE).map((_, step) => {
      return makeSpin(stops, from + step, spins[from + step]);
    });
    list.append(...items);
    const count = stops.length - list.children.length;
    more.textContent = say("more-spins", { count });
    if (more.isConnected) Object.assign(items[0], { tabIndex: -1 }).focus();
    more.hidden = count === 0;
  }
  more.onclick = addSome;
  addSome();
  yield list;
  yield more;
}

/**
 * @param {number[][]} stops of the whole round
 * @param {number} at
 * @param {Spin | undefined} spin
 */
function makeSpin(stops, at, spin) {
  const total = stops.length - 1;
  const place = at ? say("free-count", { number: at, total }) : say("paid-spin");
  const lines = [
    say("stopped-at", { stops: stops[at].map((stop) => show.whole(stop)).join(", ") }),
  ];
  const item = make("li", "");
  if (spin) {
    const reels = new Reels();
    reels.rest(spin);
    reels.mark(spin.wins);
    item.append(reels.element);
    lines.unshift(...new Set([...spin.wins.map((win) => whyWin(win, spin)), whySpin(spin)]));
  }
  const words = make("div", "", ...lines.map((line) => make("p", "", line)));
  if (total) words.prepend(make("b", "", place));
  item.append(words);
  return item;
}
