// How large a gain is. The page marks it, and sounds it, in proportion.

/** @import { Fraction } from "../rules/fraction.js" */

/** The multipliers at which the second, third and fourth grades begin. */
const THRESHOLDS = [2n, 5n, 25n];

/**
 * From 1 to 4 for a gain, and 0 for a return at or below the stake.
 * @param {Fraction} multiplier
 */
export function gradeOf({ top, bottom }) {
  if (top <= bottom) return 0;
  return 1 + THRESHOLDS.filter((threshold) => top >= threshold * bottom).length;
}
