// Whole coins, and the carry that keeps their fractions (W2-W7, W12).

/** @import { Fraction } from "./fraction.js" */

/** @typedef {bigint} Amount Coins, counted in units of 10^-18. */
/** @typedef {{ balance: bigint, carry: Amount }} Wallet */
/** @typedef {{ start: number, stakes: number[], stake: number }} WalletTerms */

const PLACES = 18;
export const COIN = 10n ** BigInt(PLACES);

/**
 * @param {WalletTerms} terms
 * @returns {Wallet}
 */
export function newWallet(terms) {
  return { balance: BigInt(terms.start), carry: 0n };
}

/**
 * What is credited: rounded up to the carry's places, so three thirds make a coin.
 * @param {number} stake
 * @param {Fraction} multiplier
 * @returns {Amount}
 */
export function grossReturn(stake, { top, bottom }) {
  return (wholeCoins(stake) * top + bottom - 1n) / bottom;
}

/**
 * @param {Wallet} wallet
 * @param {number} stake
 */
export function covers(wallet, stake) {
  return wallet.balance >= stake;
}

/**
 * @param {Wallet} wallet
 * @param {number} stake
 * @returns {Wallet}
 */
export function take(wallet, stake) {
  if (!covers(wallet, stake)) throw new RangeError("The balance cannot cover this stake.");
  return { balance: wallet.balance - BigInt(stake), carry: wallet.carry };
}

/**
 * @param {Wallet} wallet
 * @param {Amount} amount
 * @returns {Wallet}
 */
export function credit(wallet, amount) {
  const sum = wallet.carry + amount;
  return { balance: wallet.balance + sum / COIN, carry: sum % COIN };
}

/**
 * @param {Wallet} wallet
 * @param {WalletTerms} terms
 */
export function canRefill(wallet, terms) {
  return !covers(wallet, Math.min(...terms.stakes));
}

/**
 * @param {Wallet} wallet
 * @param {WalletTerms} terms
 * @returns {Wallet}
 */
export function refill(wallet, terms) {
  if (!canRefill(wallet, terms)) throw new RangeError("The balance is too high for a refill.");
  return { ...newWallet(terms), carry: wallet.carry };
}

/**
 * @param {number | bigint} coins
 * @returns {Amount}
 */
export function wholeCoins(coins) {
  return BigInt(coins) * COIN;
}

/**
 * @param {string} text a decimal such as "-21.12"
 * @returns {Amount}
 */
export function parseAmount(text) {
  const [whole, part = ""] = text.split(".");
  return BigInt(whole + part.padEnd(PLACES, "0"));
}

/**
 * @param {Amount} amount
 * @returns {string}
 */
export function amountText(amount) {
  if (amount < 0n) return `-${amountText(-amount)}`;
  const part = `${amount % COIN}`.padStart(PLACES, "0").replace(/0+$/, "");
  return part ? `${amount / COIN}.${part}` : `${amount / COIN}`;
}
