// A roll of fair dice.

import { formulaRules } from "formula/formula.js";

/**
 * A ticket is the roll written in base `top`, with the first die as its first digit.
 * @param {import("formula/formula.js").FormulaData} data
 */
export function diceRules(data) {
  const { length, top } = data;
  return formulaRules(
    data,
    (ticket) =>
      Array.from({ length }, (_, at) => Math.floor(ticket / top ** (length - 1 - at)) % top + 1),
  );
}
