// Pockets in words, and those that a bet covers.

import { page, say, show } from "web/script/page.js";
import { rouletteRules } from "./rules.js";

/** @import { Spot } from "families/one_draw/together/script/rules.js" */
/** @import { Names } from "families/one_draw/together/script/words.js" */

export const data = /** @type {import("./rules.js").RouletteData} */ (page.game.own);
export const rules = rouletteRules(data);

/** @type {Record<string, string>} */
const COLOURS = { r: "red", b: "black", g: "green" };
const MOST_LISTED = 5;
/** As on the table: the zeros, and then the numbers. */
const ORDERED = [...data.pockets].sort((a, b) => Number(isZero(b)) - Number(isZero(a)) || a - b);

/** @param {number} pocket */
export function isZero(pocket) {
  return pocket in data.zeros;
}

/** @param {number} pocket */
export function labelOf(pocket) {
  return show.digits(data.zeros[pocket] ?? `${pocket}`);
}

/** @param {number} pocket */
export function colourOf(pocket) {
  return COLOURS[letterOf(pocket)];
}

/** @param {number} pocket */
function letterOf(pocket) {
  return data.colours[data.pockets.indexOf(pocket)] ?? "g";
}

/** The pockets on which a bet scores. @param {Spot} spot */
export function covered({ mode, pick = [] }) {
  return ORDERED.filter((pocket) => rules.score(mode, [pocket], pick));
}

/**
 * As in "13–24" or "0, 2". Empty where they are many and scattered.
 * @param {number[]} pockets
 */
export function pocketsText(pockets) {
  const labels = pockets.map(labelOf);
  const isRun = pockets.every((pocket, at) => pocket === pockets[0] + at);
  if (isRun && labels.length > 2) return `${labels[0]}–${labels.pop()}`;
  return labels.length > MOST_LISTED ? "" : labels.join(", ");
}

/** @type {Names} */
export const names = {
  pick: (spot) => pocketsText(covered(spot)) || show.whole(spot.pick[0]),
  result: ([pocket]) => say(`pocket-${letterOf(pocket)}`, { number: labelOf(pocket) }),
};
