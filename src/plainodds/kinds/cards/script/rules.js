// A deal from a full shoe.

import { formulaRules } from "families/one_draw/formula/script/formula.js";

/**
 * The shoe lies in the order of the faces, with the copies of a card side by side. Each digit of
 * the ticket says which of the cards that are left is taken next.
 * @param {import("families/one_draw/formula/script/formula.js").FormulaData} data
 */
export function cardsRules(data) {
  const { length, top, decks } = /** @type {typeof data & { decks: number }} */ (data);
  return formulaRules(data, (ticket) => {
    const left = Array.from({ length: top * decks }, (_, at) => Math.floor(at / decks) + 1);
    const choices = [];
    for (let count = left.length - length + 1; count <= left.length; count++) {
      choices.unshift(ticket % count);
      // Dividing what is left over is exact, even for a ticket near 2^53.
      ticket = (ticket - choices[0]) / count;
    }
    return choices.map((choice) => left.splice(choice, 1)[0]);
  });
}
