// A word game: a draw of bits, cut into Lyndon factors and scored by their lengths (L1-L3).

import { OneDrawGame } from "families/one_draw/script/rules.js";

/** @import { DrawData, Rules } from "families/one_draw/script/rules.js" */

/** @typedef {DrawData & { length: number }} WordData */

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

/** @param {string} word */
export function scoreOf(word) {
  return lyndonFactors(word).reduce((sum, { length }) => sum + length ** 2, -word.length);
}

/**
 * Word number i is i in binary.
 * @param {WordData} data
 * @returns {Rules}
 */
export function wordRules({ length }) {
  return {
    result: (_, ticket) => Array.from(ticket.toString(2).padStart(length, "0"), Number),
    score: (_, bits) => scoreOf(bits.join("")),
  };
}

/**
 * What a given word pays.
 * @param {WordData} data
 * @param {number} mode
 * @param {string} word
 */
export function fold(data, mode, word) {
  const draw = new OneDrawGame(data, wordRules(data)).settle(mode, Array.from(word, Number));
  return { ...draw, word, factors: lyndonFactors(word) };
}
