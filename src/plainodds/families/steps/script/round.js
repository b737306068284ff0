// A round of cells that are opened one by one. It is a value: each move gives the next one.

import { ZERO } from "web/script/rules/fraction.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */

/**
 * @typedef {object} Standing What every kind's position has.
 * @property {Fraction} multiplier
 * @property {number[]} available the cells that can be opened
 */

/**
 * @template {Standing} [P=Standing]
 * @typedef {object} Round
 * @property {P} position
 * @property {number[]} board the cells that lose, which the receipt seals
 * @property {number[]} moves
 * @property {string} outcome "playing", "banked", or the kind's name for a loss
 * @property {Fraction} multiplier what each coin returns, now or on banking
 */

/**
 * @template {Standing} P
 * @param {P} position
 * @param {number[]} board
 * @returns {Round<P>}
 */
export function newRound(position, board) {
  return { position, board, moves: [], outcome: "playing", multiplier: position.multiplier };
}

/**
 * @template {Standing} P
 * @param {Round<P>} round
 * @param {number} cell
 * @param {string} loss the outcome if the cell loses
 * @param {(moves: number[]) => P} positionAfter
 * @returns {Round<P>}
 */
export function openCell(round, cell, loss, positionAfter) {
  if (round.outcome !== "playing" || !round.position.available.includes(cell)) {
    throw new RangeError("This cell cannot be opened.");
  }
  const moves = [...round.moves, cell];
  if (round.board.includes(cell)) return { ...round, moves, outcome: loss, multiplier: ZERO };
  const position = positionAfter(moves);
  const outcome = position.available.length ? "playing" : "banked";
  return { ...round, position, moves, outcome, multiplier: position.multiplier };
}

/**
 * @template {Round} R
 * @param {R} round
 * @returns {R}
 */
export function bank(round) {
  if (round.outcome !== "playing" || !round.moves.length) {
    throw new RangeError("There is nothing to bank.");
  }
  return { ...round, outcome: "banked" };
}
