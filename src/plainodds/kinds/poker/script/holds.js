// What each of a hand's 32 holds is worth, counted by the ranks that can be drawn. It knows only
// the five cards that were dealt. holds.py is the reference.

import { DECK } from "families/decisions/script/round.js";
import { atMost, fraction } from "web/script/rules/fraction.js";
import { HAND, ranksOf } from "./hands.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { PayTable } from "./hands.js" */

/**
 * @typedef {object} Hold
 * @property {number[]} places of the held cards, rising
 * @property {Fraction} value the mean multiplier
 * @property {Fraction} square the mean of its square, which ranks equal values by their variance
 */

/** @typedef {{ ranks: number, ways: number }[][]} Draws Each choice of ranks, by how many cards. */

export const PLACES = [0, 1, 2, 3, 4];
const SUITS = [1, 2, 3, 4];
const SCORES = 26;
const CARDS = Array.from(Array(DECK).keys());
/** A slow phone scores so many hands well within a frame. */
const SCORED_AT_ONCE = 400;

/**
 * Best first: by value, then by the least variance, then by the most cards held.
 * @param {PayTable} table
 * @param {number[]} hand
 * @returns {Hold[]}
 */
export function rankedHolds(table, hand) {
  return [...everyHold(table, hand)].sort((a, b) => {
    return compare(b.value, a.value) || compare(a.square, b.square) ||
      b.places.length - a.places.length;
  });
}

/**
 * Does, in small steps, what would make the first ranking slow: the table scores every hand, which
 * it remembers, and the browser compiles the count by running it once.
 * @param {PayTable} table
 */
export function* warmUp(table) {
  const ofOneSuit = CARDS.filter((card) => table.fits(card, SUITS[0]));
  for (const cards of [ofOneSuit, CARDS]) {
    for (const [at, { ranks }] of drawsFrom(cards)[HAND].entries()) {
      if (at % SCORED_AT_ONCE === 0) yield;
      table.scoreOf(ranks, cards === ofOneSuit);
    }
  }
  yield* everyHold(table, ofOneSuit.slice(0, HAND));
}

/**
 * @param {PayTable} table
 * @param {number[]} hand
 * @returns {Generator<Hold>}
 */
function* everyHold(table, hand) {
  const deck = CARDS.filter((card) => !hand.includes(card));
  const draws = drawsFrom(deck);
  const suitedDraws = SUITS.map((suit) => drawsFrom(deck.filter((card) => table.fits(card, suit))));
  for (let bits = 0; bits < 2 ** HAND; bits++) {
    const places = PLACES.filter((place) => bits >> place & 1);
    const held = places.map((place) => hand[place]);
    const [heldRanks, missing] = [ranksOf(held), HAND - held.length];
    const counts = new Int32Array(SCORES);
    for (const { ranks, ways } of draws[missing]) {
      counts[table.scoreOf(heldRanks + ranks, false)] += ways;
    }
    // The draws that end in one suit were counted as though they did not.
    for (const suit of SUITS.filter((suit) => held.every((card) => table.fits(card, suit)))) {
      for (const { ranks, ways } of suitedDraws[suit - 1][missing]) {
        counts[table.scoreOf(heldRanks + ranks, false)] -= ways;
        counts[table.scoreOf(heldRanks + ranks, true)] += ways;
      }
    }
    yield { places, value: mean(table, counts, 1), square: mean(table, counts, 2) };
  }
}

/**
 * @param {Hold[]} holds
 * @param {number[]} places
 */
export function holdOf(holds, places) {
  return /** @type {Hold} */ (holds.find((hold) => `${hold.places}` === `${places}`));
}

/**
 * @param {number[]} deck in order, so that the cards of a rank lie together
 * @returns {Draws}
 */
function drawsFrom(deck) {
  const draws = [[{ ranks: 0, ways: 1 }], [], [], [], [], []];
  const cards = deck.map((card) => ranksOf([card]));
  for (const one of new Set(cards)) {
    const left = cards.lastIndexOf(one) - cards.indexOf(one) + 1;
    // The longest draws are extended first, so that none takes this rank twice.
    for (let size = HAND; size; size--) {
      for (let taken = 1, choices = left; taken <= Math.min(left, size); taken++) {
        for (const { ranks, ways } of draws[size - taken]) {
          draws[size].push({ ranks: ranks + taken * one, ways: ways * choices });
        }
        choices = choices * (left - taken) / (taken + 1);
      }
    }
  }
  return draws;
}

/**
 * Of a power of the multiplier.
 * @param {PayTable} table
 * @param {Int32Array} counts the draws that end in each score
 * @param {1 | 2} power
 */
function mean(table, counts, power) {
  let [top, bottom] = [0n, 1n];
  for (const [score, prize] of table.prizes) {
    const [above, below] = [prize.top ** BigInt(power), prize.bottom ** BigInt(power)];
    [top, bottom] = [top * below + BigInt(counts[score]) * above * bottom, bottom * below];
  }
  return fraction(top, bottom * BigInt(counts.reduce((sum, count) => sum + count)));
}

/**
 * @param {Fraction} a
 * @param {Fraction} b
 */
function compare(a, b) {
  return Number(atMost(b, a)) - Number(atMost(a, b));
}
