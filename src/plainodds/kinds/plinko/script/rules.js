// Plinko: a ticket's bits are the ball's bounces, and its slot is how many went right.

/** @import { DrawData, Rules } from "families/one_draw/script/rules.js" */

/** @typedef {DrawData & { rows: Record<number, number> }} PlinkoData */

/**
 * @param {PlinkoData} data
 * @returns {Rules}
 */
export function plinkoRules({ rows }) {
  return {
    result: (mode, ticket) => Array.from(ticket.toString(2).padStart(rows[mode], "0"), Number),
    score: (_, bounces) => bounces.filter(Boolean).length,
  };
}
