// One round: ten cards are sealed, the first five are dealt, and the next replace the discards.
// round.py is the reference.

import { DECK } from "families/decisions/script/round.js";
import { ZERO } from "web/script/rules/fraction.js";
import { randomBelow } from "web/script/rules/random.js";
import { HAND } from "./hands.js";

/** @import { Round } from "families/decisions/script/round.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */
/** @import { PayTable } from "./hands.js" */

/**
 * `held` has the places that are marked, which become its moves at the draw.
 * @typedef {Round & { table: PayTable, held: number[] }} PokerRound
 */

const CARDS_LEFT = Array.from({ length: 2 * HAND }, (_, dealt) => BigInt(DECK - dealt));
const BOARDS = CARDS_LEFT.reduce((product, left) => product * left);

/**
 * @param {PayTable} table
 * @param {RandomBytes} randomBytes
 */
export function deal(table, randomBytes) {
  return dealTicket(table, randomBelow(BOARDS, randomBytes));
}

/**
 * @param {PayTable} table
 * @param {bigint} ticket
 * @returns {PokerRound}
 */
export function dealTicket(table, ticket) {
  const deck = Array.from(Array(DECK).keys());
  const board = CARDS_LEFT.map((left) => {
    const [card] = deck.splice(Number(ticket % left), 1);
    ticket /= left;
    return card;
  });
  const seen = board.slice(0, HAND);
  return { table, board, seen, held: [], moves: [], outcome: "playing", multiplier: ZERO };
}

/**
 * Holds a card, or lets go of one that is held.
 * @param {number[]} held
 * @param {number} place
 */
export function toggled(held, place) {
  return held.includes(place) ? held.filter((other) => other !== place) : [...held, place].sort();
}

/**
 * @param {PokerRound} round
 * @returns {PokerRound}
 */
export function draw(round) {
  if (round.outcome !== "playing") throw new RangeError("A round has only one draw.");
  const { table, board, held: moves } = round;
  const seen = board.slice(0, 2 * HAND - moves.length);
  const multiplier = table.prize(table.score(handOf({ seen, moves })));
  return { ...round, seen, moves, outcome: "drawn", multiplier };
}

/**
 * The five cards on the table. Those that were drawn fill the free places from the left.
 * @param {{ seen: number[], moves: number[] }} round
 */
export function handOf({ seen, moves }) {
  const drawn = seen.slice(HAND);
  const dealt = seen.slice(0, HAND);
  return dealt.map((card, place) => moves.includes(place) ? card : drawn.shift() ?? card);
}
