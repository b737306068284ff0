// A word on the page: its bits, the factors that they fold into, and the square of each.

import { describe, make } from "web/script/dom.js";
import { say, show } from "web/script/page.js";

/** @param {string} bit "0", "1", or "" for one that has not landed */
export function makeBit(bit) {
  const tile = make("span", "bit", bit);
  tile.dataset.bit = bit;
  return tile;
}

/**
 * Tells the styles each element's place among the others, so that they can move in turn.
 * @param {HTMLElement[]} elements
 */
export function inTurn(elements) {
  for (const [place, { style }] of elements.entries()) {
    style.setProperty("--place", `${place}`);
    style.setProperty("--places", `${elements.length}`);
  }
  return elements;
}

/**
 * A factor's square of tiles, with its lowest row first. The templates make the same.
 * @param {number} side
 * @param {number} wordLength
 */
export function makeSquare(side, wordLength) {
  const makeRow = () => make("span", "row", ...Array.from({ length: side }, () => make("i", "")));
  const product = make("small", "", `${show.whole(side)}×${show.whole(side)}`);
  const area = make("span", "area", product, make("b", "", show.whole(side ** 2)));
  const rows = inTurn(Array.from({ length: side }, makeRow));
  return make("span", side > wordLength / 2 ? "square large" : "square", ...rows, area);
}

/**
 * Each factor, with its square standing on it.
 * @param {HTMLElement} picture
 * @param {string[]} factors
 */
export function renderFactors(picture, factors) {
  const wordLength = factors.join("").length;
  picture.replaceChildren(...inTurn(factors.map((factor) => {
    const bits = make("span", "bits", ...Array.from(factor, makeBit));
    return make("span", "factor", makeSquare(factor.length, wordLength), bits);
  })));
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
