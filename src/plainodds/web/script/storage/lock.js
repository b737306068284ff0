// A game's Web Lock.
//
// A lock does not make localStorage fresh, because writes reach other tabs a little later. So a
// tab that releases it keeps a second lock, whose name tells the revision that it saved.

import { keyOf } from "./store.js";

/** @import { Clock } from "./clock.js" */

// As long as another tab may need to record a forfeit, and too short for a player to notice.
const PATIENCE_MS = 200;

export class GameLock {
  /** @type {(() => void) | null} */
  #unlock = null;
  /** @type {(() => void) | null} */
  #unpublish = null;
  #released = Promise.resolve();
  #name;

  /**
   * @param {LockManager | undefined} locks missing on plain http
   * @param {string} game
   * @param {Clock} clock
   */
  constructor(locks, game, clock) {
    this.locks = locks;
    this.clock = clock;
    this.#name = keyOf(game, "turn");
  }

  /** @returns {Promise<number | null>} the revision to wait for; null if another tab holds it */
  async take() {
    await this.#released;
    this.#unlock = await this.#hold(this.#name, { ifAvailable: true }) ??
      await this.#hold(this.#name, { signal: this.#patience() });
    if (!this.#unlock) return null;
    const prefix = `${this.#name}:`;
    const published = (await this.#heldNames()).filter((name) => name.startsWith(prefix));
    return Math.max(0, ...published.map((name) => Number(name.slice(prefix.length))));
  }

  /** @param {number} revision the one that storage holds now */
  release(revision) {
    const unlock = this.#unlock;
    if (!unlock) return;
    this.#unlock = null;
    this.#released = this.#hold(`${this.#name}:${revision}`, { mode: "shared" }).then((next) => {
      this.unpublish();
      this.#unpublish = next;
      unlock();
    });
  }

  unpublish() {
    this.#unpublish?.();
    this.#unpublish = null;
  }

  /** Lets go of everything at once, and tells no revision. */
  abandon() {
    this.#unlock?.();
    this.#unlock = null;
    this.unpublish();
  }

  /** Whether some tab holds it, once this one's release has gone through. */
  async isTaken() {
    await this.#released;
    return (await this.#heldNames()).includes(this.#name);
  }

  /**
   * @param {string} name
   * @param {LockOptions} options
   * @returns {Promise<(() => void) | null>} what releases the lock, if it was granted
   */
  #hold(name, options) {
    return new Promise((resolve) => {
      if (!this.locks) return resolve(() => {});
      this.locks.request(name, options, (lock) => {
        return lock ? new Promise((done) => resolve(() => done(null))) : resolve(null);
      }).catch(() => resolve(options.signal?.aborted ? null : this.#goWithoutLocks()));
    });
  }

  async #heldNames() {
    const state = await this.locks?.query().catch(() => void this.#goWithoutLocks());
    return state?.held?.map((lock) => lock.name ?? "") ?? [];
  }

  #patience() {
    const controller = new AbortController();
    this.clock.wait(PATIENCE_MS).then(() => controller.abort());
    return controller.signal;
  }

  /** A browser that blocks storage also refuses locks. */
  #goWithoutLocks() {
    this.locks = undefined;
    return () => {};
  }
}
