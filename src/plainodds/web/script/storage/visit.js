// This visit, in all tabs: the time that a game has been on screen, and the net result.
// It ends after half an hour away, or on a break. A break is never time played.
//
// No lock guards the visit, so a tab may overwrite another's save. Nothing is lost by that: each
// save notes the wallets' totals that its net result stands for, and what they gained since is added.

import { amountText, parseAmount } from "../rules/wallet.js";
import { MINUTE } from "./clock.js";
import { countOf, isAmount } from "./shapes.js";
import { isNewer, keyOf, parseObject, VERSION } from "./store.js";

/** @import { Clock } from "./clock.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */

export const VISIT_KEY = keyOf("visit");
const AWAY_MS = 30 * MINUTE;
const NEW_VISIT = { played: 0, reminded: 0, net: 0n, seen: 0, counted: {} };

export class Visit {
  /** @type {number | null} */
  #seenSince = null;
  #wasStored = false;

  /**
   * @param {Ledger} ledger the visit is saved only where the wallet is
   * @param {Settings} settings
   * @param {Clock} clock
   */
  constructor(ledger, settings, clock) {
    this.ledger = ledger;
    this.settings = settings;
    this.clock = clock;
  }

  get store() {
    return this.ledger.store;
  }

  read() {
    const now = this.clock.now();
    const from = Math.min(now, Math.max(this.#seenSince ?? now, this.settings.read().breakUntil));
    const saved = this.store.read(VISIT_KEY, parseVisit);
    const visit = saved && from - saved.seen < AWAY_MS ? saved : NEW_VISIT;
    // Time before the last save is counted already, perhaps by another tab.
    const played = visit.played + Math.max(0, now - Math.max(from, visit.seen));
    /** @type {Record<string, string>} */
    const counted = { ...visit.counted };
    let { net } = visit;
    for (const [books, total] of this.ledger.totalNets()) {
      if (isAmount(counted[books])) net += total - parseAmount(counted[books]);
      counted[books] = amountText(total);
    }
    return { ...visit, played, net, counted, seen: now };
  }

  /** @param {boolean} seen whether the game is on screen from now on */
  setSeen(seen) {
    if (this.#seenSince !== null && this.store.get(VISIT_KEY) !== null) this.#save({});
    this.#seenSince = seen ? this.clock.now() : null;
  }

  /** A round counts if the visit has been noted before its end. */
  note() {
    this.#save({});
  }

  restartReminder() {
    this.#save({ reminded: this.read().played });
  }

  /**
   * Takes over the visit that release 0.1.0 kept for one tab.
   * @param {Store} tabStore
   */
  migrate(tabStore) {
    const visit = parseVisit(tabStore.get(VISIT_KEY));
    if (!visit) return;
    if (this.store.get(VISIT_KEY) === null) this.#save({ ...visit, seen: this.clock.now() });
    tabStore.remove(VISIT_KEY);
  }

  /** True, once, when the stored visit has gone. Its time then starts again. */
  noticeErasure() {
    const wasStored = this.#wasStored;
    this.#wasStored = this.store.get(VISIT_KEY) !== null;
    if (this.#wasStored || !wasStored) return false;
    this.#seenSince &&= this.clock.now();
    return true;
  }

  /** @param {Partial<typeof NEW_VISIT>} change */
  #save(change) {
    const visit = { ...this.read(), ...change };
    const text = JSON.stringify({ version: VERSION, ...visit, net: amountText(visit.net) });
    this.store.setOrKeep(VISIT_KEY, text);
    this.#wasStored = true;
  }
}

/** @param {string | null} text */
function parseVisit(text) {
  const saved = parseObject(text);
  if (isNewer(saved) || !isAmount(saved.net)) return null;
  const [played, reminded, seen] = [saved.played, saved.reminded, saved.seen].map(countOf);
  return {
    played,
    reminded,
    seen,
    net: parseAmount(`${saved.net}`),
    counted: Object(saved.counted),
  };
}
