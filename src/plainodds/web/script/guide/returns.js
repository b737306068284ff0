// Returns: exact ones from prizes and their chances, and both sorts in words.

import { show } from "../page.js";
import { fraction, ZERO } from "../rules/fraction.js";

/** @import { Fraction } from "../rules/fraction.js" */

/** @typedef {{ multiplier: Fraction, chance: Fraction }} Prize */

const EXACT_PLACES = 12;

/** @param {Prize[]} prizes */
export function returnOf(prizes) {
  return prizes.reduce((sum, { multiplier, chance }) => {
    const [top, bottom] = [multiplier.top * chance.top, multiplier.bottom * chance.bottom];
    return fraction(sum.top * bottom + top * sum.bottom, sum.bottom * bottom);
  }, ZERO);
}

/**
 * The standard deviation of one round. The chances that are not listed pay nothing.
 * @param {Prize[]} prizes
 */
export function deviationOf(prizes) {
  const squares = prizes.map(({ multiplier, chance }) => near(multiplier) ** 2 * near(chance));
  const variance = squares.reduce((sum, each) => sum + each, 0) - near(returnOf(prizes)) ** 2;
  return Math.sqrt(Math.max(variance, 0));
}

/**
 * For charts and samples only, never for coins.
 * @param {Fraction} value
 */
export function near({ top, bottom }) {
  return Number((top << 100n) / bottom) / 2 ** 100;
}

/**
 * An exact return as `Language.rate` writes it: marked if it is rounded, and never so that it
 * passes for a round figure.
 * @param {Fraction} value
 */
export function showRate(value) {
  const { top, bottom } = value;
  if (10n ** BigInt(EXACT_PLACES) % bottom === 0n) return show.percent(value, EXACT_PLACES);
  /** @param {number} places */
  const looksRound = (places) => {
    const units = (200n * top * 10n ** BigInt(places) + bottom) / (2n * bottom);
    return units % 10n ** BigInt(places - 2) === 0n;
  };
  let places = 4;
  while (places < EXACT_PLACES && looksRound(places)) places++;
  const marked = `≈${show.percent(value, places)}`;
  const shown = show.language.direction === "rtl" ? `\u2066${marked}\u2069` : marked;
  return bottom < 100n ? `${show.digits(`${top}/${bottom}`)} (${shown})` : shown;
}

/**
 * A sampled share. Its zeros are kept, so that it does not pass for an exact one.
 * @param {number} value
 */
export function showMeasured(value) {
  const [whole, part] = (100 * value).toFixed(2).split(".");
  return `${show.whole(whole)}${show.language.point}${show.digits(part)}%`;
}
