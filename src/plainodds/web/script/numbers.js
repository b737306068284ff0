// Exact numbers as a reader of one language expects them (W13).

import { COIN } from "./rules/wallet.js";

/** @import { Fraction } from "./rules/fraction.js" */
/** @import { Amount } from "./rules/wallet.js" */

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} digits
 * @property {string} point
 * @property {string} comma what stands between groups of digits
 * @property {number[]} groups the size of the last group, and of the others
 */

export class Numbers {
  /** @param {Language} language */
  constructor(language) {
    this.language = language;
    // Intl differs between browsers, and its first use holds up a slow phone's page.
    const [last, others] = language.groups;
    this.gaps = RegExp(`\\B(?=(\\d{${others}})*\\d{${last}}$)`, "g");
  }

  /** @param {number | bigint} value */
  whole(value) {
    return this.digits(`${value}`.replace(this.gaps, this.language.comma));
  }

  /**
   * Up to `places` decimals, rounded half up.
   * @param {Fraction} value
   */
  decimal({ top, bottom }, places = 4) {
    const scale = 10n ** BigInt(places);
    const units = (2n * top * scale + bottom) / (2n * bottom);
    const part = `${units % scale}`.padStart(places, "0").replace(/0+$/, "");
    return this.whole(units / scale) + (part && this.language.point + this.digits(part));
  }

  /** @param {Fraction} value */
  multiplier(value, places = 4) {
    return `×${this.decimal(value, places)}`;
  }

  /**
   * For a small space. It is rounded down, so that it never promises more than is paid.
   * @param {Fraction} value
   * @param {number} digits
   */
  shortMultiplier({ top, bottom }, digits) {
    const places = digits - `${top / bottom}`.length;
    if (places < 0) return `>${this.digits("9".repeat(digits))}`;
    const scale = 10n ** BigInt(places);
    return this.multiplier({ top: top * scale / bottom, bottom: scale }, places);
  }

  /** @param {Fraction} value */
  percent({ top, bottom }, places = 2) {
    return `${this.decimal({ top: top * 100n, bottom }, places)}%`;
  }

  /**
   * A percentage that is never rounded to a false certainty.
   * @param {Fraction} value
   */
  chance(value, places = 1) {
    const scale = 100n * 10n ** BigInt(places);
    const near = (/** @type {bigint} */ top) => top > 0n && top * scale < value.bottom;
    if (near(value.top)) return `<${this.percent({ top: 1n, bottom: scale }, places)}`;
    if (!near(value.bottom - value.top)) return this.percent(value, places);
    return `>${this.percent({ top: scale - 1n, bottom: scale }, places)}`;
  }

  /**
   * Two decimals, rounded down, and never a false zero.
   * @param {Amount} amount
   * @returns {string}
   */
  coins(amount) {
    const cents = amount * 100n / COIN;
    if (amount > 0n && !cents) return `<${this.coins(COIN / 100n)}`;
    const part = this.digits(`${cents % 100n}`.padStart(2, "0"));
    return this.whole(cents / 100n) + this.language.point + part;
  }

  /**
   * A gain or loss. It is rounded down like the return, so that return − stake gives it.
   * @param {Amount} amount
   */
  net(amount) {
    if (amount < 0n) return `−${this.coins(COIN / 100n - 1n - amount)}`;
    return (amount ? "+" : "") + this.coins(amount);
  }

  /** @param {string} text */
  digits(text) {
    return text.replace(/\d/g, (digit) => this.language.digits[Number(digit)]);
  }
}
