// A wheel: its tickets lie clockwise round the rim, and each segment has as many as its weight.

/** @import { DrawData, Rules } from "families/one_draw/script/rules.js" */

/** @typedef {DrawData & { weights: Record<number, number[]> }} WheelData */

/**
 * @param {WheelData} data
 * @returns {Rules}
 */
export function wheelRules({ weights }) {
  return {
    result(mode, ticket) {
      let end = 0;
      return [weights[mode].findIndex((weight) => ticket < (end += weight))];
    },
    score: (_, [segment]) => segment,
  };
}
