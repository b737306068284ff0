// A mode's prizes. Scores that pay the same, and have the same name or none, are one prize.

import { fraction, parseFraction } from "web/script/rules/fraction.js";
import { prizesWith } from "./rules.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { ModeData } from "./rules.js" */

/**
 * @typedef {object} ListedPrize
 * @property {number[]} scores in rising order
 * @property {string | undefined} name
 * @property {Fraction} multiplier
 * @property {bigint} ways
 * @property {Fraction} chance
 */

/**
 * The largest comes first.
 * @param {ModeData} mode
 * @param {number[]} pick
 * @returns {ListedPrize[]}
 */
export function prizesOf(mode, pick) {
  const [{ tickets, names, ways }, prizes] = [mode, prizesWith(mode, pick)];
  const waysByScore = ways[pick.join()] ?? ways[""];
  /** @type {Map<string, number[]>} */
  const groups = new Map();
  for (const score of Object.keys(waysByScore).map(Number)) {
    const key = `${prizes[score]} ${names?.[score] ?? ""}`;
    groups.set(key, [...groups.get(key) ?? [], score]);
  }
  return [...groups.values()].map((scores) => {
    const total = scores.reduce((sum, score) => sum + BigInt(waysByScore[score]), 0n);
    return {
      scores,
      name: names?.[scores[0]],
      multiplier: parseFraction(prizes[scores[0]]),
      ways: total,
      chance: fraction(total, BigInt(tickets)),
    };
  }).sort(({ multiplier: a }, { multiplier: b }) => Number(b.top * a.bottom - a.top * b.bottom));
}
