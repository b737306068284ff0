// A word on the page: its bits, and the factors that they fold into.

import { describe, make } from "web/script/dom.js";
import { say, show } from "web/script/page.js";

/** @param {string} bit "0", "1", or "" for one that has not landed */
export function makeBit(bit) {
  const tile = make("span", "bit", bit);
  tile.dataset.bit = bit;
  return tile;
}

/**
 * Each factor under a bracket, with the square of its length beneath.
 * @param {HTMLElement} picture
 * @param {string[]} factors
 */
export function renderFactors(picture, factors) {
  picture.replaceChildren(...factors.map((factor) => {
    const bits = make("span", "bits", ...Array.from(factor, makeBit));
    return make("span", "factor", bits, make("span", "square", show.whole(factor.length ** 2)));
  }));
  return describe(picture, say("word", { factors: factors.join(" ") }));
}

/**
 * The sum that makes the score, up to its equals sign: "1 + 9 + 9 + 1 − 8 =".
 * @param {string[]} factors
 */
export function scoreSum(factors) {
  const squares = factors.map((factor) => show.whole(factor.length ** 2));
  return `${squares.join(" + ")} − ${show.whole(factors.join("").length)} =`;
}
