// Keno: a ticket is one set of drawn numbers, and the score is how many of them were picked.

/** @import { DrawData, Rules } from "families/one_draw/script/rules.js" */

/** @typedef {DrawData & { numbers: number, drawn: number }} KenoData */

/**
 * Tickets list the sets in dictionary order.
 * @param {KenoData} data
 * @returns {Rules}
 */
export function kenoRules({ numbers, drawn, modes }) {
  return {
    result(mode, ticket) {
      const result = [];
      let sets = BigInt(modes[mode].tickets);
      for (let number = 1; number <= numbers; number++) {
        const withIt = sets * BigInt(drawn - result.length) / BigInt(numbers - number + 1);
        if (ticket < withIt) {
          result.push(number);
          sets = withIt;
        } else {
          ticket -= withIt;
          sets -= withIt;
        }
      }
      return result;
    },
    score: (_, result, pick) => pick.filter((number) => result.includes(number)).length,
  };
}
