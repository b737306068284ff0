// How a wheel slows, and so when each of its pins passes the pointer. It knows no DOM.

/**
 * @typedef {object} Spin
 * @property {number} from in turns, clockwise
 * @property {number} to
 * @property {number} duration in milliseconds
 */

/** At a share t of its time, a spin has gone 1 − (1 − t)³ of its way. */
export const SLOWING = "cubic-bezier(.33333, 1, .66667, 1)";

/**
 * The moments at which a pin passes the pointer, in order.
 * @param {number[]} weights
 * @param {Spin} spin
 */
export function passings(weights, { from, to, duration }) {
  const tickets = weights.reduce((sum, weight) => sum + weight);
  const moments = [];
  for (let turn = 1; turn < to + 1; turn++) {
    let ticket = 0;
    for (const weight of weights) {
      const way = (turn - ticket / tickets - from) / (to - from);
      if (way > 0 && way < 1) moments.push(duration * (1 - Math.cbrt(1 - way)));
      ticket += weight;
    }
  }
  return moments.sort((a, b) => a - b);
}
