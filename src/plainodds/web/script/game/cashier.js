// What every kind of game shares: the stake and mode, what is locked, and a round's way through
// the wallet. It knows no DOM. A kind adds its own moves and rendering, and calls back into this.

import { parseFraction } from "../rules/fraction.js";
import { canRefill, covers, parseAmount } from "../rules/wallet.js";
import { makeRoom } from "../storage/budget.js";
import { Ledger } from "../storage/ledger.js";
import { GameLock } from "../storage/lock.js";
import * as records from "../storage/record.js";
import { Settings } from "../storage/settings.js";
import { Turn } from "../storage/turn.js";
import { Visit } from "../storage/visit.js";
import { gradeOf } from "./grades.js";
import { limitReached } from "./limits.js";

/** @import { Fraction } from "../rules/fraction.js" */
/** @import { WalletTerms } from "../rules/wallet.js" */
/** @import { Clock } from "../storage/clock.js" */
/** @import { Site } from "../storage/ledger.js" */
/** @import { Finished, Play, WalletRecord } from "../storage/record.js" */
/** @import { Store } from "../storage/store.js" */

/** @typedef {"idle" | "playing" | "drawing" | "gap"} Phase */
/** @typedef {{ key: string, text: string }} Reason The text is empty if it passes in a moment. */

/**
 * @typedef {object} Surroundings
 * @property {{ name: string, rules: string, modes: number[], wallet: WalletTerms }} game
 * @property {Site} site
 * @property {Store} store
 * @property {LockManager | undefined} locks
 * @property {Clock} clock
 * @property {Pick<typeof import("../page.js"), "say" | "show" | "showTime">} language
 */

/** Longer than a double tap. */
export const COOL_DOWN_MS = 350;

/**
 * Sends "change" when the page needs rendering, "clear" when the round on show is gone, and
 * "erase" when the player's data is. `landResult` sends "gain".
 */
export class Cashier extends EventTarget {
  /** @type {Phase} */
  phase = "idle";
  /** What happened last, in words. */
  news = "";
  /** @type {Finished | null} the round that just ended in this tab */
  result = null;
  /** @type {Play} chips on a table, whose stake and mode stand in for the chosen ones */
  laid = {};
  /** @type {string | undefined} tells this tab's round from one that replaced it */
  #roundTime;
  #coolDowns = 0;

  /** @param {Surroundings} surroundings */
  constructor({ game, site, store, locks, clock, language }) {
    super();
    this.game = game;
    this.clock = clock;
    this.language = language;
    this.stake = game.wallet.stake;
    this.mode = game.modes[0];
    this.settings = new Settings(store, () => makeRoom(store, site.games));
    this.ledger = new Ledger(store, game, site);
    this.visit = new Visit(this.ledger, this.settings, clock);
    this.turn = new Turn(new GameLock(locks, game.name, clock), this.ledger, clock);
    this.turn.onLook = () => this.update();
  }

  get busy() {
    return this.turn.inUse;
  }

  get cooling() {
    return this.#coolDowns > 0;
  }

  get wallet() {
    return records.walletOf(this.ledger.read());
  }

  /** Those of the next round. */
  get terms() {
    return { rules: this.game.rules, mode: this.mode, stake: this.stake, ...this.laid };
  }

  get canStart() {
    return !this.whyLocked("start");
  }

  get canRefill() {
    return !this.whyLocked("refill");
  }

  /** @returns {"win" | "loss" | ""} a return at or below the stake is never a win */
  get verdict() {
    return this.result ? records.netOf(this.result) > 0n ? "win" : "loss" : "";
  }

  /** The grade of the round that just ended. It is 0 until a gain has landed. */
  get grade() {
    return this.result ? gradeOf(parseFraction(this.result.multiplier)) : 0;
  }

  /** @returns {string[]} the message keys of all that is wrong with storage now */
  get troubles() {
    const { troubles, store } = this.ledger;
    return [...troubles, ...this.turn.lock.locks || store.blocked ? [] : ["no-locks"]];
  }

  /**
   * @param {"start" | "refill" | "stake" | "mode"} control
   * @returns {Reason | null}
   */
  whyLocked(control) {
    if (this.phase !== "idle") return this.reason("in-round");
    if (this.busy) return { key: "waiting", text: "" };
    if (control === "start") {
      return this.obstacle() ?? (this.cooling ? { key: "cooling", text: "" } : null);
    }
    if (control !== "refill") return null;
    if (this.turn.state === "elsewhere") return this.reason("elsewhere");
    const stake = Math.min(...this.game.wallet.stakes);
    return this.#isBroke ? null : this.reason("no-refill", { stake });
  }

  /** @returns {Reason | null} what forbids the next round until something changes */
  obstacle() {
    if (this.turn.state === "elsewhere") return this.reason("elsewhere");
    const { wallet, terms: { stake } } = this;
    const limit = limitReached(this);
    if (limit || covers(wallet, stake)) return limit;
    return this.reason(this.#isBroke ? "needs-refill" : "needs-smaller-stake", { stake });
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number | bigint>} [values]
   * @returns {Reason}
   */
  reason(key, values) {
    return { key, text: this.language.say(key, values) };
  }

  /** @param {string} [news] */
  update(news = this.news) {
    this.news = news;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {{ stake?: number, mode?: number }} choice */
  choose({ stake = this.stake, mode = this.mode }) {
    if (this.busy) return;
    const sameMode = mode === this.mode;
    Object.assign(this, { stake, mode });
    if (sameMode) this.update();
    else this.clear("");
  }

  /** @param {string} news */
  clear(news) {
    this.result = null;
    this.dispatchEvent(new Event("clear"));
    this.update(news);
  }

  /** Locks Start for a moment, so that the second half of a double tap takes no stake. */
  async coolDown() {
    this.#coolDowns++;
    await this.clock.wait(COOL_DOWN_MS);
    this.#coolDowns--;
    this.update();
  }

  /**
   * Runs `action` with the sole right to the wallet. The turn is kept if it leaves a round running.
   * @template T
   * @param {(prepared: T) => void} action
   * @param {T | Promise<T>} [prepared] what the action needs, perhaps still on its way
   */
  async withTurn(action, prepared) {
    if (this.busy) return;
    try {
      const taking = this.turn.take(prepared);
      this.update();
      if (!await taking) return this.update();
      action(/** @type {T} */ (await prepared));
      if (this.phase === "idle") this.rest();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {() => unknown} step of a round, which must not leave the game locked if it throws */
  attempt(step) {
    try {
      step();
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * Takes the stake and saves that at once (W4). False if something forbids the round.
   * @param {Phase} phase
   * @param {Play} play
   */
  startRound(phase, play) {
    if (this.turn.state !== "ours" || this.obstacle()) return false;
    const terms = { ...this.terms, ...play };
    const record = this.ledger.change((record) => records.startRound(record, terms, this.#now));
    if (this.phase === "idle") this.coolDown();
    this.#roundTime = record.running?.time;
    this.phase = phase;
    this.result = null;
    this.visit.note();
    return true;
  }

  /** @param {Play} play */
  noteMove(play) {
    return Boolean(this.#changeRound((record) => records.noteMove(record, play)));
  }

  /**
   * Pays the running round. The turn is kept, for a series, until `rest`.
   * @param {Play & { outcome: string, multiplier: Fraction }} end
   * @returns {Record<string, string> | null} its figures for a message; null if the round is gone
   */
  finishRound(end) {
    // The visit may have started again while the page was hidden.
    this.visit.note();
    const last = this.#changeRound((record) => records.finishRound(record, end))?.last;
    if (!last || !records.isRound(last)) return null;
    this.result = last;
    const [paid, { show }] = [parseAmount(last.return), this.language];
    this.visit.note();
    return { paid: show.coins(paid), net: show.net(records.netOf(last)) };
  }

  /** Ends this tab's round, if it has one, with no return. */
  forfeit() {
    if (this.#hasRound) this.ledger.change(records.forfeitRound);
  }

  /** @param {string} [news] */
  rest(news) {
    this.phase = "idle";
    this.turn.release();
    this.update(news);
  }

  refill() {
    if (!this.canRefill) return;
    return this.withTurn(() => {
      if (!this.#isBroke) return;
      const record = this.ledger.change((old) => records.refill(old, this.game.wallet, this.#now));
      this.coolDown();
      this.clear(this.language.say("refilled", { balance: BigInt(record.balance) }));
    });
  }

  /** The player has read the reminder, and plays on. */
  resume() {
    this.visit.restartReminder();
    this.coolDown();
    this.update();
  }

  get #now() {
    return new Date(this.clock.now());
  }

  get #isBroke() {
    return canRefill(this.wallet, this.game.wallet);
  }

  get #hasRound() {
    const { running } = this.ledger.read();
    return this.phase !== "idle" && running !== null && running.time === this.#roundTime;
  }

  /** @param {(record: WalletRecord) => WalletRecord} update */
  #changeRound(update) {
    if (this.#hasRound) return this.ledger.change(update);
    this.clear(this.language.say("round-gone"));
    this.rest();
    return null;
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    const staked = this.#hasRound;
    try {
      this.forfeit();
    } finally {
      this.rest();
      this.clear(this.language.say(staked ? "failed-round" : "failed"));
    }
  }
}
