// Runs a formula's tree with Python's arithmetic. No part passes 10^15, so every number is exact.

/** @import { DrawData, Rules } from "../../script/rules.js" */

/** @typedef {number | [string, ...any[]]} Tree a number, or a sign or name and its arguments */

/**
 * @typedef {object} Formula
 * @property {Tree} tree
 * @property {Tree[]} marks for each place, whether its value stands out. It may be empty.
 * @property {[string, ...Tree[]][]} readings the parts that lead to the score
 * @property {Record<string, Tree>} [terms] by name, where those parts are too many
 * @property {"places" | "numbers" | null} notes what is written under each piece
 */

/**
 * @typedef {object} Own
 * @property {number} length the faces in a result
 * @property {number} top each is from 1 to this
 * @property {number} columns
 * @property {string[]} names of the faces, if they have any
 * @property {number[]} [numbers] what each face counts as, where that is not 1, 2, 3…
 * @property {Record<number, string>} [numberNames] of those numbers
 * @property {number[]} [suits] of each face, where they are playing cards
 * @property {string[]} [places] their names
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
  straight(x) {
    // From 1, 14 steps go once round the ranks: the ace is met at both ends.
    const has = (/** @type {number} */ rank) => x.some((each) => each % 13 === rank % 13);
    const starts = Array.from({ length: 15 - x.length }, (_, at) => at + 1);
    return Number(starts.some((start) => x.every((_, step) => has(start + step))));
  },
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
 * @param {number[]} x the numbers of the result
 * @param {number[]} pick
 * @param {number[]} suits
 * @returns {number}
 */
export function evaluate(tree, x, pick, suits = []) {
  if (typeof tree === "number") return tree;
  const [op, ...args] = tree;
  const value = (/** @type {Tree} */ part) => evaluate(part, x, pick, suits);
  switch (op) {
    case "pick":
      return pick[0];
    case "x":
      return x[args[0]];
    case "suit":
      return suits[args[0]];
    case "suits":
      return new Set(suits).size;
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
 * @param {Own} data
 * @param {Tree} tree
 * @param {number[]} faces
 * @param {number[]} pick
 */
export function valueOn({ numbers, suits }, tree, faces, pick) {
  const x = faces.map((face) => numbers?.[face - 1] ?? face);
  return evaluate(tree, x, pick, suits && faces.map((face) => suits[face - 1]));
}

/**
 * @param {FormulaData} data
 * @param {(ticket: number) => number[]} result
 * @returns {Rules}
 */
export function formulaRules(data, result) {
  return {
    result: (_, ticket) => result(Number(ticket)),
    score: (mode, faces, pick) => valueOn(data, data.formulas[mode].tree, faces, pick),
  };
}
