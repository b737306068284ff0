// Pockets in words, and those that a bet covers.

import { page, say, show } from "web/script/page.js";
import { rouletteRules } from "./rules.js";

/** @import { Spot } from "families/one_draw/together/script/rules.js" */
/** @import { Names } from "families/one_draw/together/script/words.js" */

export const data = /** @type {import("./rules.js").RouletteData} */ (page.game.compiled);
export const rules = rouletteRules(data);

/** @type {Record<string, string>} */
const COLOURS = { r: "red", b: "black", g: "green" };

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
  return data.pockets.filter((pocket) => rules.score(mode, [pocket], pick));
}

/** Its pockets, as the table prints them. It may be empty. @param {Spot} spot */
export function printedOn({ mode, pick }) {
  return show.digits(data.printed[mode][pick ? data.picks[mode].indexOf(pick[0]) : 0] ?? `${pick}`);
}

/** @type {Names} */
export const names = {
  pick: printedOn,
  result: ([pocket]) => say(`pocket-${letterOf(pocket)}`, { number: labelOf(pocket) }),
};
