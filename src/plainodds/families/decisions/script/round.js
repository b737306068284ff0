// A round whose cards are all drawn at the start. It is a value: each choice gives the next one.

/** @import { Card } from "web/script/cards.js" */
/** @import { Fraction } from "web/script/rules/fraction.js" */

/**
 * @typedef {object} Round A card is a number: the four aces from 0, then the twos, up to the kings.
 * @property {number[]} board its cards in the order of turning up, which the receipt seals
 * @property {number[]} seen the first of those, as far as they have been turned up
 * @property {number[]} moves what the player has chosen
 * @property {string} outcome "playing", or the kind's name for how it ended
 * @property {Fraction} multiplier what each coin returns, now or on banking; 0 until there is one
 */

const SUITS = 4;
export const DECK = 52;

/**
 * @param {number} number
 * @returns {Card}
 */
export function cardOf(number) {
  return { rank: Math.floor(number / SUITS) + 1, suit: number % SUITS + 1 };
}
