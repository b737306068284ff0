// Whose turn it is at a game's wallet. Only the tab whose turn it is may change the wallet.

/** @import { Clock } from "./clock.js" */
/** @import { Ledger } from "./ledger.js" */
/** @import { GameLock } from "./lock.js" */

/**
 * @typedef {"free" | "waiting" | "ours" | "elsewhere"} State
 * "waiting" is a press in this tab that has asked for the turn; "elsewhere" is another tab's turn.
 */

const WATCH_MS = 200;
const FRESHNESS_TRIES = 50;
const FRESHNESS_PAUSE_MS = 20;
const LAST_WRITE_MS = 100;

export class Turn {
  /** @type {State} */
  state = "free";
  /** Called after each look at the other tabs. */
  onLook = () => {};
  /** Looks and takes run one after another. */
  #queue = Promise.resolve();
  #looks = 0;
  /** Counts the times that the page was left, to drop what was waiting then. */
  #departures = 0;

  /**
   * @param {GameLock} lock
   * @param {Ledger} ledger
   * @param {Clock} clock
   */
  constructor(lock, ledger, clock) {
    this.lock = lock;
    this.ledger = ledger;
    this.clock = clock;
  }

  get inUse() {
    return this.state === "waiting" || this.state === "ours";
  }

  /**
   * @param {unknown} prepared waited for too, even if it fails
   * @returns {Promise<boolean>} whether the turn is ours, with the wallet fresh and in order
   */
  async take(prepared) {
    this.state = "waiting";
    const departures = this.#departures;
    const stayed = () => departures === this.#departures;
    const settled = Promise.allSettled([prepared]);
    await this.#inOrder(async () => {
      const taken = stayed() && await this.#lockFresh();
      await settled;
      if (!stayed()) return;
      this.state = taken ? "ours" : "elsewhere";
      if (!taken) this.look();
    });
    return stayed() && this.inUse;
  }

  release() {
    if (!this.inUse) return;
    this.lock.release(this.ledger.revision);
    this.state = "free";
  }

  /** The page is going away. */
  abandon() {
    this.#departures++;
    this.lock.abandon();
    this.state = "free";
  }

  /** Catches up with other tabs, and keeps looking while it is the turn of one of them. */
  look() {
    return this.#inOrder(async () => {
      const look = ++this.#looks;
      if (!this.inUse) {
        const taken = await this.lock.isTaken() || !await this.#repair();
        if (!this.inUse) this.state = taken ? "elsewhere" : "free";
      }
      if (this.state === "elsewhere") {
        this.clock.wait(WATCH_MS).then(() => look === this.#looks && void this.look());
      }
      this.onLook();
    });
  }

  /** False if another tab took the lock first. */
  async #repair() {
    const { ledger, lock } = this;
    // Without locks a running round may be alive in another tab, so only a new round ends it.
    const stranded = lock.locks && ledger.read().running;
    if (!stranded && !ledger.isUnusable) return true;
    try {
      return await this.#lockFresh();
    } finally {
      lock.release(ledger.revision);
    }
  }

  /** Takes the lock, waits for the last holder's writes, and ends a round that it left. */
  async #lockFresh() {
    const { ledger, clock } = this;
    const departures = this.#departures;
    const published = await this.lock.take();
    if (published === null) return false;
    for (let tries = 0; tries < FRESHNESS_TRIES && ledger.isBehind(published); tries++) {
      await clock.wait(FRESHNESS_PAUSE_MS);
    }
    // A tab that has just closed tells no revision, and its last write may still be on its way.
    if (ledger.read().running) await clock.wait(LAST_WRITE_MS);
    if (departures === this.#departures) ledger.putInOrder(published);
    else this.lock.abandon();
    return departures === this.#departures;
  }

  /** @param {() => Promise<void>} step */
  #inOrder(step) {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done;
  }
}
