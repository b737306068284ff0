// Exact, non-negative fractions in lowest terms.

/** @typedef {{ top: bigint, bottom: bigint }} Fraction */

/**
 * @param {bigint} top
 * @returns {Fraction}
 */
export function fraction(top, bottom = 1n) {
  let [divisor, rest] = [top, bottom];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return { top: top / divisor, bottom: bottom / divisor };
}

export const ZERO = fraction(0n);

/** @param {string} text "24/25" or "3" */
export function parseFraction(text) {
  const [top, bottom = "1"] = text.split("/");
  return fraction(BigInt(top), BigInt(bottom));
}

/** @param {Fraction} value */
export function fractionText({ top, bottom }) {
  return bottom === 1n ? `${top}` : `${top}/${bottom}`;
}

/**
 * @param {Fraction} a
 * @param {Fraction} b
 */
export function atMost(a, b) {
  return a.top * b.bottom <= b.top * a.bottom;
}
