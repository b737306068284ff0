// A fair shuffle.

import { formulaRules } from "families/one_draw/formula/script/formula.js";

/** @type {(cards: number) => number} */
const orders = (cards) => cards < 2 ? 1 : cards * orders(cards - 1);

/**
 * Tickets number the orders as a dictionary would.
 * @param {import("families/one_draw/formula/script/formula.js").FormulaData} data
 */
export function shuffleRules(data) {
  const { length } = data;
  return formulaRules(data, (ticket) => {
    const left = Array.from({ length }, (_, at) => at + 1);
    const deal = () =>
      left.splice(Math.floor(ticket / orders(left.length - 1)) % left.length, 1)[0];
    return Array.from({ length }, deal);
  });
}
