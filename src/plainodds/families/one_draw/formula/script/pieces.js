// A result on the page and in words. Its pieces are copies of those that the page's template drew.

import { describe, find, make } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { valueOn } from "./formula.js";

/** @import { Draw } from "../../script/rules.js" */
/** @import { FormulaData, Tree } from "./formula.js" */

export const data = /** @type {FormulaData} */ (page.game.compiled);
const drawings = /** @type {HTMLTemplateElement} */ (find("#pieces")).content.children;

/** @param {number} value */
export function nameOf(value) {
  return data.names[value - 1] ?? show.whole(value);
}

/**
 * A pick is a number, which is not always one face.
 * @param {number} number
 */
export function numberName(number) {
  return data.numbers ? data.numberNames?.[number] ?? show.whole(number) : nameOf(number);
}

/** @param {number} at */
function placeName(at) {
  return data.places?.[at] ?? show.whole(at + 1);
}

/**
 * A piece that shows nothing yet, or just a number.
 * @param {number} [value]
 */
export function plainPiece(value) {
  const piece = /** @type {HTMLElement} */ (drawings[0].cloneNode(true));
  if (value === undefined) return piece;
  piece.classList.remove("blank");
  find("text", piece).textContent = show.digits(`${value}`);
  return piece;
}

/** @param {number} value */
export function makePiece(value) {
  return /** @type {HTMLElement} */ (drawings[value]?.cloneNode(true)) ?? plainPiece(value);
}

/**
 * A piece in its place in the row, with the note that the mode's formula calls for.
 * @param {number} mode
 * @param {number} at
 * @param {number} [value] none while it is hidden
 */
export function makePlace(mode, at, value) {
  const place = make("span", "place", value ? makePiece(value) : plainPiece());
  const { notes } = data.formulas[mode];
  if (notes === "places") place.dataset.note = placeName(at);
  if (notes === "numbers" && value) {
    place.dataset.note = `= ${show.whole(data.numbers?.[value - 1] ?? value)}`;
  }
  return place;
}

/**
 * Nothing stands out in a result that scores nothing.
 * @param {HTMLElement} row
 * @param {Pick<Draw, "mode" | "result" | "pick" | "score">} draw
 */
export function renderResult(row, { mode, result, pick, score }) {
  const marks = score ? data.formulas[mode].marks : [];
  const places = result.map((value, at) => makePlace(mode, at, value));
  marks.forEach((test, at) =>
    places[at].classList.toggle("marked", !!valueOn(data, test, result, pick))
  );
  row.replaceChildren(...places);
  return describe(row, resultText(result));
}

/** @param {number[]} result */
export function resultText(result, name = nameOf) {
  return say("result", { values: result.map(name).join(", ") });
}

/**
 * The start of the why line: what the formula saw in the result.
 * @param {Draw} draw
 */
export function working({ mode, result, pick, score }) {
  const { tree, readings, terms = {} } = data.formulas[mode];
  // The sentence on a card's suit gives its rank too.
  const isTold = (/** @type {unknown[]} */ [op, at]) =>
    op === "x" && readings.some((part) => `${part}` === `suit,${at}`);
  const sentences = readings.filter((part) => !isTold(part))
    .map((part) => reading(part, result, pick));
  for (const [term, part] of Object.entries(terms)) {
    sentences.push(say("why-term", { term, count: valueOn(data, part, result, pick) }));
  }
  // The score is not said twice, and the rest of the line says a name or a power of it.
  const { names, formula } = data.modes[mode];
  const isSaid = `${tree}` === `${readings}` || names?.[score] || formula;
  if (!isSaid) sentences.push(say("why-score", { count: score }));
  return sentences.join(" ");
}

/**
 * @param {[string, ...Tree[]]} part
 * @param {number[]} result
 * @param {number[]} pick
 */
export function reading(part, result, pick) {
  const [op, argument = 0] = part;
  const [count, named] = [part, argument].map((tree) => valueOn(data, tree, result, pick));
  if (op === "x" || op === "suit") {
    const face = op === "x" && data.suits ? numberName(count) : nameOf(result[named]);
    return say("why-x", { place: placeName(named), face });
  }
  const key = `why-${op}-${count}` in page.messages ? `why-${op}-${count}` : `why-${op}`;
  return say(key, { count, face: numberName(named), number: numberName(count) });
}
