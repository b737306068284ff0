// Stored data may have been cut short or edited, so its shape is checked before it is used.
// Only the fields that all kinds share are checked here: a kind checks its own, to show them.

/** @import { Books, Entry, SavedWallet } from "./record.js" */

/** @typedef {(value: unknown) => boolean} Test */

/** @type {(pattern: RegExp) => Test} */
export const matches = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(test: Test) => Test} */
export const optional = (test) => (value) => value === undefined || value === null || test(value);
/** @type {(fields: Record<string, Test>) => Test} */
export const has = (fields) => (value) =>
  Object.entries(fields).every(([name, test]) => test(Object(value)[name]));

/** @type {Test} */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
export const isAmount = matches(/^-?\d+(\.\d{1,18})?$/);
/** @type {Test} */
export const isCounts = (value) => Array.isArray(value) && value.every(isCount);
/** @param {unknown} value */
export const countOf = (value) => isCount(value) ? Number(value) : 0;

const wallet = has({
  balance: (value) => isCount(value) || matches(/^\d{16,}$/)(value),
  carry: matches(/^0(\.\d{1,18})?$/),
});
const stamp = { number: isCount, time: matches(/^\d{4}-/), before: wallet };
const running = { ...stamp, mode: isCount, stake: isCount };
const round = has({
  ...running,
  outcome: matches(/./),
  multiplier: matches(/^\d+(\/[1-9]\d*)?$/),
  return: isAmount,
  after: wallet,
});
const refill = has({ ...stamp, outcome: matches(/^refill$/), after: wallet });

/**
 * @param {unknown} value
 * @returns {value is SavedWallet}
 */
export const isWallet = (value) => wallet(value);

/**
 * @param {unknown} value
 * @returns {value is Entry}
 */
export const isEntry = (value) => round(value) || refill(value);

const books = has({
  revision: isCount,
  totals: has({
    since: isCount,
    opening: isAmount,
    rounds: isCount,
    staked: isAmount,
    returned: isAmount,
    refilled: isAmount,
  }),
  today: has({ net: isAmount }),
  running: optional(has(running)),
  last: optional(isEntry),
});

/**
 * @param {unknown} value
 * @returns {value is Books}
 */
export const hasBooks = (value) => books(value);
