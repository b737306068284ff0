// Unbiased draws from a source of random bytes.

/** @typedef {(count: number) => Uint8Array} RandomBytes */

/** @type {RandomBytes} */
export const secureBytes = (count) => crypto.getRandomValues(new Uint8Array(count));

/**
 * A whole number from 0 to `limit` − 1, each equally likely. A draw past the limit is thrown
 * away: folding it back into range would favour the low numbers.
 * @param {bigint} limit
 * @param {RandomBytes} randomBytes
 */
export function randomBelow(limit, randomBytes) {
  if (limit === 1n) return 0n;
  const bits = (limit - 1n).toString(2).length;
  for (;;) {
    const bytes = randomBytes(Math.ceil(bits / 8));
    const drawn = BigInt.asUintN(bits, BigInt(`0x${hex(bytes)}`));
    if (drawn < limit) return drawn;
  }
}

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
