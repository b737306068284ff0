// Reads and saves one game's wallet record, whatever state the browser's storage is in.

import { newWallet, parseAmount } from "../rules/wallet.js";
import { keepBudget, makeRoom } from "./budget.js";
import { History } from "./history.js";
import { forfeitRound, netToday, newRecord, nextNumber, walletOf } from "./record.js";
import { hasBooks, isWallet } from "./shapes.js";
import { isNewer, keyOf, parseObject, Store } from "./store.js";

/** @import { WalletTerms } from "../rules/wallet.js" */
/** @import { WalletRecord } from "./record.js" */

/** @typedef {"blocked" | "full" | "coins-only" | "unsaved" | "damaged" | "repaired" | "newer"} Trouble */

/**
 * @typedef {object} Site
 * @property {string} path where it is on its origin, which other sites may share
 * @property {string[]} games
 */

export class Ledger {
  /** @type {Set<Trouble>} to tell the player */
  troubles = new Set();
  /** The highest revision known to have reached storage. */
  revision = 0;
  #hadWallet = false;

  /**
   * @param {Store} store
   * @param {{ name: string, wallet: WalletTerms }} game
   * @param {Site} site
   */
  constructor(store, game, site) {
    this.store = store;
    this.game = game.name;
    this.terms = game.wallet;
    this.site = site;
    this.key = keyOf(game.name, "wallet");
    if (store.blocked) this.troubles.add("blocked");
  }

  get history() {
    return new History(this.store, this.game);
  }

  /**
   * Always from storage, since another tab may have played.
   * @returns {WalletRecord}
   */
  read() {
    const { record, coins, newer } = this.#found();
    if (record) return record;
    if (newer) this.#leaveUntouched("newer");
    // These coins do not follow from the history, so a number is skipped to mark the gap.
    const last = this.history.lastNumber();
    return newRecord(coins ?? newWallet(this.terms), last ? last + 2 : 1);
  }

  /**
   * The day's net result over all the site's games.
   * @param {Date} now
   */
  netToday(now) {
    const records = this.site.games.map((game) => this.#found(game).record);
    return records.reduce((net, record) => net + (record ? netToday(record, now) : 0n), 0n);
  }

  /**
   * The net result of all the finished rounds of each of the site's games. A wallet that was
   * replaced starts its totals again, and so goes by a new name.
   * @returns {[books: string, net: bigint][]}
   */
  totalNets() {
    return this.site.games.flatMap((game) => {
      const totals = this.#found(game).record?.totals;
      if (!totals) return [];
      const net = parseAmount(totals.returned) - parseAmount(totals.staked);
      return [[`${game}:${totals.since}:${totals.opening}`, net]];
    });
  }

  get isUnusable() {
    return this.#found().damaged !== null || this.history.isNewer;
  }

  /** @param {number} revision one that another tab saved */
  isBehind(revision) {
    return !this.store.blocked && revision > Math.max(this.revision, this.read().revision);
  }

  /**
   * For the tab that has just got the turn.
   * @param {number} revision the last that any tab saved
   */
  putInOrder(revision) {
    this.revision = Math.max(this.revision, revision);
    if (this.history.isNewer) this.#leaveUntouched("newer");
    this.#setAsideDamage();
    if (this.read().running) this.change(forfeitRound);
  }

  /** Cuts into pages each of the site's histories that was stored in one piece, while there is room. */
  migrate() {
    for (const game of new Set([this.game, ...this.site.games])) {
      if (!new History(this.store, game).migrate()) return;
    }
  }

  /** True, once, when the wallet has gone. Its revisions then start again. */
  noticeErasure() {
    const hadWallet = this.#hadWallet;
    this.#hadWallet = this.store.get(this.key) !== null;
    if (this.#hadWallet || !hadWallet) return false;
    this.revision = 0;
    this.troubles = new Set(this.store.blocked ? this.troubles : []);
    return true;
  }

  /**
   * One write moves the coins. The history copies from the record, before and after.
   * @param {(record: WalletRecord) => WalletRecord} update
   */
  change(update) {
    const before = this.read();
    const revision = Math.max(before.revision, this.revision) + 1;
    const record = { ...update(before), revision, site: this.site.path };
    this.#save(record);
    this.#hadWallet = true;
    const moved = nextNumber(record) > nextNumber(before);
    for (const entry of moved ? [before.last, record.last] : []) {
      const addedPage = entry && this.history.add(entry, (key, text) => this.#put(key, text));
      if (addedPage) keepBudget(this.store, this.site.games);
    }
    // Either of these says more, and "full" would promise that the rest is saved.
    if (this.troubles.has("unsaved") || this.troubles.has("coins-only")) {
      this.troubles.delete("full");
    }
    return record;
  }

  /** @param {WalletRecord} record */
  #save(record) {
    const { balance, carry } = record;
    const text = JSON.stringify(record);
    this.troubles.delete("unsaved");
    this.troubles.delete("coins-only");
    if (this.#put(this.key, text)) {
      if (!this.store.blocked) this.revision = record.revision;
      return;
    }
    const coinsSaved = this.store.set(this.key, JSON.stringify({ balance, carry }));
    this.troubles.add(coinsSaved ? "coins-only" : "unsaved");
    this.store.keep(this.key, text);
  }

  /**
   * Saves, at the cost of old history if it must.
   * @param {string} key
   * @param {string} text
   */
  #put(key, text) {
    while (!this.store.set(key, text)) {
      this.troubles.add("full");
      if (!makeRoom(this.store, this.site.games)) return false;
    }
    return true;
  }

  #found(game = this.game) {
    return this.store.read(keyOf(game, "wallet"), inspect);
  }

  #setAsideDamage() {
    const { damaged, coins } = this.#found();
    if (damaged === null) return;
    let copy = 1;
    while (this.store.get(keyOf(this.game, `damaged-${copy}`)) !== null) copy++;
    this.troubles.add(coins ? "repaired" : "damaged");
    if (this.store.set(keyOf(this.game, `damaged-${copy}`), damaged)) this.change((same) => same);
    else this.#leaveUntouched("blocked");
  }

  /**
   * Plays on from memory, with a new wallet.
   * @param {"newer" | "blocked"} trouble
   */
  #leaveUntouched(trouble) {
    this.troubles.add(trouble);
    this.store = new Store(() => null);
    this.#hadWallet = false;
  }
}

/**
 * What can be used of a stored wallet. Coins alone are whole; books, if any, must be whole too.
 * @param {string | null} text
 */
function inspect(text) {
  const saved = parseObject(text);
  const newer = isNewer(saved);
  const wallet = !newer && isWallet(saved) ? saved : null;
  const record = wallet && hasBooks(wallet) ? wallet : null;
  const whole = newer || record || wallet && !("totals" in wallet);
  return { newer, coins: wallet && walletOf(wallet), record, damaged: whole ? null : text };
}
