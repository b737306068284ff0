// A result on the page and in words. Its pieces are copies of those that the page's template drew.

import { describe, find, make } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { evaluate } from "./formula.js";

/** @import { Draw } from "../../script/rules.js" */
/** @import { FormulaData } from "./formula.js" */

export const data = /** @type {FormulaData} */ (page.game.own);
const drawings = /** @type {HTMLTemplateElement} */ (find("#pieces")).content.children;

/** @param {number} value */
export function nameOf(value) {
  return data.names[value - 1] ?? show.whole(value);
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
 * @param {HTMLElement} row
 * @param {Pick<Draw, "mode" | "result" | "pick">} draw
 */
export function renderResult(row, { mode, result, pick }) {
  const { marks } = data.formulas[mode];
  row.replaceChildren(...result.map((value, at) => {
    const isMarked = marks.length && evaluate(marks[at], result, pick);
    return make("span", isMarked ? "place marked" : "place", makePiece(value));
  }));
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
export function working({ mode, result, pick }) {
  const read = data.formulas[mode].readings.map(([part, name]) => {
    const [[op, counted], found] = [part, evaluate(part, result, pick)];
    const term = op === "count"
      ? say("count", { face: nameOf(evaluate(counted, result, pick)) })
      : name;
    return say("reading", { term, value: op === "x" ? nameOf(found) : found });
  });
  return read.join(" ") || resultText(result);
}
