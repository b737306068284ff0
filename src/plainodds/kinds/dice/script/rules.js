// A roll of fair dice.

import { formulaRules } from "families/one_draw/formula/script/formula.js";

/**
 * A ticket is the roll written in base `top`, with the first die as its first digit.
 * @param {import("families/one_draw/formula/script/formula.js").FormulaData} data
 */
export function diceRules(data) {
  const { length, top } = data;
  return formulaRules(
    data,
    (ticket) =>
      Array.from({ length }, (_, at) => Math.floor(ticket / top ** (length - 1 - at)) % top + 1),
  );
}
