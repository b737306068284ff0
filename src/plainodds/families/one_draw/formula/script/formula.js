// Runs a formula's tree with Python's arithmetic. No part passes 10^15, so every number is exact.

/** @import { DrawData, Rules } from "../../script/rules.js" */

/** @typedef {number | [string, ...any[]]} Tree a number, or a sign or name and its arguments */

/**
 * @typedef {object} Formula
 * @property {Tree} tree
 * @property {Tree[]} marks for each place, whether its value stands out. It may be empty.
 * @property {[string, ...Tree[]][]} readings the parts that lead to the score
 * @property {"places" | "numbers" | null} notes what is written under each piece
 */

/**
 * @typedef {object} Own
 * @property {number} length the values in a result
 * @property {number} top each is from 1 to this
 * @property {number} columns
 * @property {string[]} names of the values, if they have any
 * @property {Record<number, Formula>} formulas by mode
 */

/** @typedef {DrawData & Own} FormulaData */

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(x: number[], test: (value: number, at: number) => boolean) => number} */
const tally = (x, test) => x.filter(test).length;

/** @type {(x: number[], wanted: number) => number} */
const count = (x, wanted) => tally(x, (value) => value === wanted);

/** JavaScript's own % takes the sign of `a`. @type {(a: number, b: number) => number} */
const remainder = (a, b) => (a % b + b) % b;

/** @type {Record<string, (x: number[]) => number>} */
const MEASURES = {
  total: sum,
  highest: (x) => Math.max(...x),
  lowest: (x) => Math.min(...x),
  alike: (x) => Math.max(...x.map((value) => count(x, value))),
  different: (x) => new Set(x).size,
  runs: (x) => tally(x, (value, at) => value !== x[at - 1]),
  longest_run(x) {
    let run = 0;
    return Math.max(...x.map((value, at) => run = value === x[at - 1] ? run + 1 : 1));
  },
  rises: (x) => tally(x, (value, at) => value > x[at - 1]),
  inversions: (x) => sum(x.map((value, at) => tally(x.slice(at), (later) => later < value))),
  in_place: (x) => tally(x, (value, at) => value === at + 1),
};

/** @type {Record<string, (...args: number[]) => number | boolean>} */
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": (a, b) => (a - remainder(a, b)) / b,
  "%": remainder,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  negative: (a) => -a,
  not: (a) => !a,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
};

/**
 * @param {Tree} tree
 * @param {number[]} x the result
 * @param {number[]} pick
 * @returns {number}
 */
export function evaluate(tree, x, pick) {
  if (typeof tree === "number") return tree;
  const [op, ...args] = tree;
  const value = (/** @type {Tree} */ part) => evaluate(part, x, pick);
  switch (op) {
    case "pick":
      return pick[0];
    case "x":
      return x[args[0]];
    case "count":
      return count(x, value(args[0]));
    case "if":
      return value(args[value(args[0]) ? 1 : 2]);
    case "and":
      return args.reduce((before, part) => before && value(part), 1);
    case "or":
      return args.reduce((before, part) => before || value(part), 0);
    case "in":
    case "not in":
      return Number(args[0].includes(value(args[1])) === (op === "in"));
    case "compare": {
      let left = value(args[1]);
      /** @type {(sign: string, at: number) => unknown} */
      const holds = (sign, at) => OPERATIONS[sign](left, left = value(args[at + 2]));
      return Number(args[0].every(holds));
    }
  }
  // Adding 0 turns −0, which would be shown with its sign, into 0.
  return MEASURES[op]?.(x) ?? Number(OPERATIONS[op](...args.map(value))) + 0;
}

/**
 * @param {FormulaData} data
 * @param {(ticket: number) => number[]} result
 * @returns {Rules}
 */
export function formulaRules({ formulas }, result) {
  return {
    result: (_, ticket) => result(Number(ticket)),
    score: (mode, x, pick) => evaluate(formulas[mode].tree, x, pick),
  };
}
