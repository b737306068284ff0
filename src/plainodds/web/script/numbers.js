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
 * @property {string} [direction]
 */

/** The decimals of a multiplier. */
const PLACES = 4;

export class Numbers {
  /** @param {Language} language */
  constructor(language) {
    this.language = language;
    // Intl differs between browsers, and its first use holds up a slow phone's page.
    const [last, others] = language.groups;
    this.gaps = RegExp(`\\B(?=(\\d{${others}})*\\d{${last}}$)`, "g");
  }

  /** @param {number | bigint | string} value */
  whole(value) {
    return this.digits(`${value}`.replace(this.gaps, this.language.comma));
  }

  /**
   * Up to `places` decimals, rounded half up.
   * @param {Fraction} value
   */
  decimal(value, places = PLACES) {
    return this.#localised(rounded(value, places));
  }

  /**
   * Never a false zero.
   * @param {Fraction} value
   */
  multiplier(value, places = PLACES) {
    const text = rounded(value, places);
    return this.#localised(text === "0" && value.top ? lessThanLeast(places) : `×${text}`);
  }

  /**
   * For a small space. One that has to lose places is rounded down, so that it never promises more
   * than is paid.
   * @param {Fraction} value
   * @param {number} digits
   */
  shortMultiplier(value, digits) {
    const [whole, part = ""] = rounded(value, PLACES).split(".");
    const places = Math.min(digits - whole.length, PLACES);
    if (places < 0) return this.#localised(`>${"9".repeat(digits)}`);
    const kept = part.slice(0, places).replace(/0+$/, "");
    if (value.top && whole === "0" && !kept) return this.#localised(lessThanLeast(places));
    return this.#localised(`×${whole}${kept && "."}${kept}`);
  }

  /** @param {Fraction} value */
  percent(value, places = 2) {
    return this.#localised(inPercent(value, places));
  }

  /**
   * A percentage that is never rounded to a false certainty.
   * @param {Fraction} value
   */
  chance(value, places = 1) {
    const scale = 100n * 10n ** BigInt(places);
    const near = (/** @type {bigint} */ top) => top > 0n && top * scale < value.bottom;
    if (near(value.top)) {
      return this.#localised(`<${inPercent({ top: 1n, bottom: scale }, places)}`);
    }
    if (!near(value.bottom - value.top)) return this.percent(value, places);
    return this.#localised(`>${inPercent({ top: scale - 1n, bottom: scale }, places)}`);
  }

  /** @param {Amount} amount */
  coins(amount) {
    return this.#localised(inCoins(amount));
  }

  /**
   * A gain or loss. It is rounded down like the return, so that return − stake gives it.
   * @param {Amount} amount
   */
  net(amount) {
    if (amount < 0n) return this.#localised(`−${inCoins(COIN / 100n - 1n - amount)}`);
    return this.#localised((amount ? "+" : "") + inCoins(amount));
  }

  /** @param {string} text */
  digits(text) {
    return text.replace(/\d/g, (digit) => this.language.digits[Number(digit)]);
  }

  /**
   * A number with its signs. Right-to-left text would move a leading one to the other end.
   * @param {string} text
   */
  #localised(text) {
    const { point, direction } = this.language;
    const shown = text.replace(/(\d+)\.?(\d*)/, (_, whole, part) => {
      return this.whole(whole) + (part && point + this.digits(part));
    });
    return direction === "rtl" && /^\D/.test(text) ? `\u2066${shown}\u2069` : shown;
  }
}

/**
 * @param {Fraction} value
 * @param {number} places
 */
function rounded({ top, bottom }, places) {
  const scale = 10n ** BigInt(places);
  const units = (2n * top * scale + bottom) / (2n * bottom);
  const part = `${units % scale}`.padStart(places, "0").replace(/0+$/, "");
  return `${units / scale}${part && "."}${part}`;
}

/**
 * A multiplier that is too small to show in so few places.
 * @param {number} places
 */
function lessThanLeast(places) {
  return `<×${rounded({ top: 1n, bottom: 10n ** BigInt(places) }, places)}`;
}

/**
 * @param {Fraction} value
 * @param {number} places
 */
function inPercent({ top, bottom }, places) {
  return `${rounded({ top: top * 100n, bottom }, places)}%`;
}

/**
 * Two decimals, rounded down, and never a false zero.
 * @param {Amount} amount
 */
function inCoins(amount) {
  const cents = amount * 100n / COIN;
  if (amount > 0n && !cents) return "<0.01";
  return `${cents / 100n}.${`${cents % 100n}`.padStart(2, "0")}`;
}
