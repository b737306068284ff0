// Arcs between the cards that score together, so that the score can be counted by eye.

import { data } from "families/one_draw/formula/script/pieces.js";

/** @import { Draw } from "families/one_draw/script/rules.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Whether the cards in two places, from the left, are a pair that a measure counts.
 * @type {Record<string, (cards: number[], left: number, right: number) => boolean>}
 */
const COUNTS_PAIR = {
  inversions: (cards, left, right) => cards[left] > cards[right],
  rises: (cards, left, right) => right === left + 1 && cards[left] < cards[right],
};

/**
 * @param {HTMLElement} row
 * @param {Draw} draw
 */
export function addArcs(row, { mode, result }) {
  const counts = data.formulas[mode].readings.map(([op]) => COUNTS_PAIR[op]).filter(Boolean);
  if (counts.length !== 1) return;
  // A place is one unit wide, and the longest arc one unit high.
  const arcs = document.createElementNS(SVG, "svg");
  arcs.setAttribute("class", "arcs");
  arcs.setAttribute("viewBox", `0.07 -1 ${result.length - 0.14} 1`);
  arcs.setAttribute("preserveAspectRatio", "none");
  for (const right of result.keys()) {
    for (let left = 0; left < right; left++) {
      if (counts[0](result, left, right)) arcs.append(arc(left, right));
    }
  }
  row.append(arcs);
}

/**
 * A longer arc is higher and starts further out, so that no two share an end.
 * @param {number} left
 * @param {number} right
 */
function arc(left, right) {
  const reach = (right - left) / (data.length - 1);
  const inset = 0.4 * (1 - reach);
  const [from, to] = [left + 0.5 + inset, right + 0.5 - inset];
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", `M${from} 0A${(to - from) / 2} ${0.1 + 0.9 * reach} 0 0 1 ${to} 0`);
  return path;
}
