// A spin of a roulette wheel.

import { evaluate } from "families/one_draw/formula/script/formula.js";

/** @import { Tree } from "families/one_draw/formula/script/formula.js" */
/** @import { DrawData, Rules } from "families/one_draw/script/rules.js" */

/**
 * @typedef {object} Own
 * @property {number[]} pockets their values, clockwise
 * @property {string} colours a letter for each: r, b or g
 * @property {Record<number, string>} zeros their labels, by their values
 * @property {Record<number, number[]>} picks by mode, where it has any
 * @property {Record<number, string[]>} printed by mode, the text of each of its spots
 * @property {Record<number, Tree>} formulas by mode
 */

/** @typedef {DrawData & Own} RouletteData */

/**
 * A ticket is a place on the wheel.
 * @param {RouletteData} data
 * @returns {Rules}
 */
export function rouletteRules({ pockets, formulas }) {
  return {
    result: (_, ticket) => [pockets[Number(ticket)]],
    score: (mode, result, pick) => evaluate(formulas[mode], result, pick),
  };
}
