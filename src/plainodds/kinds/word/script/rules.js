// A word game: a draw of bits, cut into Lyndon factors and paid from a table (L1-L4).

import { parseFraction } from "site/rules/fraction.js";
import { randomBelow } from "site/rules/random.js";

/** @import { RandomBytes } from "site/rules/random.js" */

/**
 * @typedef {object} WordData
 * @property {number} length
 * @property {{ drawMs: number, gapMs: number, series: number }} timing
 * @property {Record<number, Record<number, string>>} multipliers by mode, then by score
 */

/** @typedef {ReturnType<typeof fold>} Draw */

/**
 * The word's Lyndon factorisation, by Duval's algorithm.
 * @param {string} word
 */
export function lyndonFactors(word) {
  const factors = [];
  for (let start = 0; start < word.length;) {
    let [match, end] = [start, start + 1];
    while (end < word.length && word[match] <= word[end]) {
      match = word[match] === word[end] ? match + 1 : start;
      end++;
    }
    for (const length = end - match; start <= match; start += length) {
      factors.push(word.slice(start, start + length));
    }
  }
  return factors;
}

/**
 * What a given word pays.
 * @param {WordData} game
 * @param {number} mode
 * @param {string} word
 */
export function fold(game, mode, word) {
  const factors = lyndonFactors(word);
  const score = factors.reduce((sum, factor) => sum + factor.length ** 2, -word.length);
  return { word, factors, score, multiplier: parseFraction(game.multipliers[mode][score]) };
}

/**
 * A word of independent fair bits.
 * @param {WordData} game
 * @param {number} mode
 * @param {RandomBytes} randomBytes
 */
export function drawWord(game, mode, randomBytes) {
  const number = randomBelow(2n ** BigInt(game.length), randomBytes);
  return fold(game, mode, number.toString(2).padStart(game.length, "0"));
}
