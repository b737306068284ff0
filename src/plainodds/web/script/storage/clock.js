// Time, handed in from the edge so that a test can run it.

/**
 * @typedef {object} Clock
 * @property {() => number} now in milliseconds since 1970
 * @property {(delay: number) => Promise<void>} wait
 */

export const MINUTE = 60_000;

/** @type {Clock} */
export const realClock = {
  now: () => Date.now(),
  wait: (delay) => new Promise((done) => setTimeout(done, delay)),
};
