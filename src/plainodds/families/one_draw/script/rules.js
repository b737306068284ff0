// A one-draw round: a uniform ticket gives a result, which has a score, which a pay table pays.

import { parseFraction } from "web/script/rules/fraction.js";
import { randomBelow } from "web/script/rules/random.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */

/**
 * @typedef {object} Rules The two steps that a kind writes.
 * @property {(mode: number, ticket: bigint) => number[]} result
 * @property {(mode: number, result: number[], pick: number[]) => number} score
 */

/**
 * @typedef {object} ModeData
 * @property {string} tickets
 * @property {Record<number, string>} prizes multipliers by score
 * @property {Record<string, Record<number, string>>} [prizesByPick] in their place, where each
 *   pick has its own price. A pick that is not here is not offered.
 * @property {Record<string, Record<number, string>>} ways by score: under "" for most picks, and
 *   under its numbers for a pick with other odds
 * @property {Record<number, string>} [names] of the scores, where a number would not tell them
 * @property {string} [unit] what a score counts, where not every mode has the message "score"
 * @property {{ power: number, mean: string, rtp: string, unit: string }} [formula]
 * @property {number[]} pick the one that the mode opens with
 */

/**
 * @typedef {object} DrawData A kind's data has these too.
 * @property {Record<number, ModeData>} modes
 * @property {{ drawMs: number, gapMs: number, series: number }} pace
 */

/**
 * @typedef {object} Draw
 * @property {number} mode
 * @property {number[]} pick
 * @property {number[]} result
 * @property {number} score
 * @property {Fraction} multiplier
 * @property {bigint} [ticket] where it was drawn, and not given
 */

/**
 * @param {ModeData} mode
 * @param {number[]} pick
 */
export function prizesWith({ prizes, prizesByPick }, pick) {
  return prizesByPick?.[pick.join()] ?? prizes;
}

export class OneDrawGame {
  /**
   * @param {DrawData} data
   * @param {Rules} rules
   */
  constructor(data, rules) {
    this.data = data;
    this.rules = rules;
  }

  /**
   * @param {number} mode
   * @param {RandomBytes} randomBytes
   * @param {number[]} [pick]
   * @returns {Draw}
   */
  draw(mode, randomBytes, pick) {
    const ticket = randomBelow(BigInt(this.data.modes[mode].tickets), randomBytes);
    return { ...this.settle(mode, this.rules.result(mode, ticket), pick), ticket };
  }

  /**
   * What a given result pays.
   * @param {number} mode
   * @param {number[]} result
   * @returns {Draw}
   */
  settle(mode, result, pick = this.data.modes[mode].pick) {
    const prizes = prizesWith(this.data.modes[mode], pick);
    const score = this.rules.score(mode, result, pick);
    return { mode, pick, result, score, multiplier: parseFraction(prizes[score]) };
  }
}
