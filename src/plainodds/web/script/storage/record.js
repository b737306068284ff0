// The wallet record: all that has to change together when coins move. docs/formats.md has the
// fields. Each function here takes a record and returns the next one.

import { fractionText, ZERO } from "../rules/fraction.js";
import * as wallets from "../rules/wallet.js";
import { amountText, parseAmount, wholeCoins } from "../rules/wallet.js";
import { VERSION } from "./store.js";

/** @import { Fraction } from "../rules/fraction.js" */
/** @import { Amount, Wallet, WalletTerms } from "../rules/wallet.js" */

/** @typedef {{ balance: number | string, carry: string }} SavedWallet */

/** @typedef {Record<string, unknown>} Play What a kind of game records of a round. */
/** @typedef {{ number: number, time: string, before: SavedWallet }} Stamp */
/** @typedef {Play & { rules: string, mode: number, stake: number }} Terms */
/** @typedef {Stamp & Terms} Running */
/** @typedef {{ outcome: string, multiplier: string, return: string, after: SavedWallet }} End */
/** @typedef {Running & End} Finished */
/** @typedef {Finished | Stamp & { outcome: "refill", after: SavedWallet }} Entry */

/**
 * @typedef {object} Totals
 * @property {number} since the number of the first entry that they count
 * @property {string} opening the coins before that entry
 * @property {number} rounds
 * @property {string} staked
 * @property {string} returned
 * @property {string} refilled
 */

/**
 * @typedef {object} Books
 * @property {number} version
 * @property {number} revision
 * @property {Totals} totals
 * @property {{ day: string, net: string }} today
 * @property {Running | null} running
 * @property {Entry | null} last
 * @property {number} [told] the number of the last forfeit that the player was told of
 * @property {string} [site] the path of the site that saved it last
 */

/** @typedef {SavedWallet & Books} WalletRecord */

/**
 * @param {SavedWallet} saved
 * @returns {Wallet}
 */
export function walletOf({ balance, carry }) {
  return { balance: BigInt(balance), carry: parseAmount(carry) };
}

/**
 * @param {Wallet} wallet
 * @returns {SavedWallet}
 */
export function savedForm({ balance, carry }) {
  // A JSON number past 2^53 would be read back rounded.
  const fits = balance <= Number.MAX_SAFE_INTEGER;
  return { balance: fits ? Number(balance) : `${balance}`, carry: amountText(carry) };
}

/**
 * @param {Wallet} wallet
 * @param {number} since the number that its first entry will get
 * @returns {WalletRecord}
 */
export function newRecord(wallet, since) {
  const opening = amountText(wholeCoins(wallet.balance) + wallet.carry);
  return {
    version: VERSION,
    ...savedForm(wallet),
    revision: 0,
    totals: { since, opening, rounds: 0, staked: "0", returned: "0", refilled: "0" },
    today: { day: "", net: "0" },
    running: null,
    last: null,
  };
}

/**
 * @param {WalletRecord} record
 * @param {Terms} terms
 * @param {Date} now
 * @returns {WalletRecord}
 */
export function startRound(record, terms, now) {
  const wallet = wallets.take(walletOf(record), terms.stake);
  return { ...record, ...savedForm(wallet), running: { ...stamp(record, now), ...terms } };
}

/**
 * @param {WalletRecord} record
 * @param {Play} play
 * @returns {WalletRecord}
 */
export function noteMove(record, play) {
  return { ...record, running: record.running && { ...record.running, ...play } };
}

/**
 * @param {WalletRecord} record
 * @param {Play & { outcome: string, multiplier: Fraction }} result
 * @returns {WalletRecord}
 */
export function finishRound(record, result) {
  const { running, totals } = record;
  if (!running) return record;
  const paid = wallets.grossReturn(running.stake, result.multiplier);
  const after = savedForm(wallets.credit(walletOf(record), paid));
  const multiplier = fractionText(result.multiplier);
  const staked = wholeCoins(running.stake);
  const began = new Date(running.time);
  return {
    ...record,
    ...after,
    totals: {
      ...totals,
      rounds: totals.rounds + 1,
      staked: add(totals.staked, staked),
      returned: add(totals.returned, paid),
    },
    today: { day: began.toDateString(), net: amountText(netToday(record, began) + paid) },
    running: null,
    last: { ...running, ...result, multiplier, return: amountText(paid), after },
  };
}

/** @param {WalletRecord} record */
export function forfeitRound(record) {
  return finishRound(record, { outcome: "forfeited", multiplier: ZERO });
}

/** @param {WalletRecord} record */
export function untoldForfeit({ last, running, told }) {
  const forfeited = last && isRound(last) && last.outcome === "forfeited";
  return forfeited && !running && last.number !== told ? last : null;
}

/**
 * @param {Entry} entry
 * @returns {entry is Finished}
 */
export function isRound(entry) {
  return entry.outcome !== "refill";
}

/**
 * @param {WalletRecord} record
 * @param {WalletTerms} terms
 * @param {Date} now
 * @returns {WalletRecord}
 */
export function refill(record, terms, now) {
  const before = walletOf(record);
  const wallet = wallets.refill(before, terms);
  const refilled = add(record.totals.refilled, wholeCoins(wallet.balance - before.balance));
  return {
    ...record,
    ...savedForm(wallet),
    totals: { ...record.totals, refilled },
    last: { ...stamp(record, now), outcome: "refill", after: savedForm(wallet) },
  };
}

/**
 * The result of the rounds that began on this calendar day. A running one counts as lost so far.
 * @param {WalletRecord} record
 * @param {Date} now
 * @returns {Amount}
 */
export function netToday({ today, running }, now) {
  const day = now.toDateString();
  const settled = today.day === day ? parseAmount(today.net) : 0n;
  const atStake = running && new Date(running.time).toDateString() === day ? running.stake : 0;
  return settled - wholeCoins(atStake);
}

/**
 * @param {Finished} round
 * @returns {Amount}
 */
export function netOf(round) {
  return parseAmount(round.return) - wholeCoins(round.stake);
}

/** @param {WalletRecord} record */
export function nextNumber({ last, totals }) {
  return last ? last.number + 1 : totals.since;
}

/**
 * @param {WalletRecord} record
 * @param {Date} now
 * @returns {Stamp}
 */
function stamp(record, now) {
  const before = savedForm(walletOf(record));
  return { number: nextNumber(record), time: now.toISOString(), before };
}

/**
 * @param {string} total
 * @param {Amount} amount
 */
function add(total, amount) {
  return amountText(parseAmount(total) + amount);
}
