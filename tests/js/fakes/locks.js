/** An origin's Web Locks. Each request and query takes a millisecond to arrive. */
export class FakeLocks {
  #held = new Set();
  #queue = new Set();

  constructor(clock) {
    this.clock = clock;
  }

  get names() {
    return [...this.#held].map(({ name }) => name);
  }

  /** The `navigator.locks` of one tab. */
  of(tab) {
    return {
      query: () => tab.clock.wait(1).then(() => ({ held: [...this.#held] })),
      request: async (name, { mode, ifAvailable, signal }, callback) => {
        await tab.clock.wait(1);
        const lock = { name, mode, tab };
        if (ifAvailable && !this.#isFree(lock)) return callback(null);
        await new Promise((grant, refuse) => {
          this.#queue.add(Object.assign(lock, { grant }));
          signal?.addEventListener("abort", () => this.#queue.delete(lock) && refuse());
          this.#grant();
        });
        await callback(lock);
        this.#held.delete(lock);
        this.#grant();
      },
    };
  }

  dropAll(tab) {
    for (const locks of [this.#held, this.#queue]) {
      for (const lock of locks) if (lock.tab === tab) locks.delete(lock);
    }
    this.#grant();
  }

  #isFree({ name, mode }) {
    return mode === "shared" || !this.names.includes(name);
  }

  #grant() {
    for (const lock of this.#queue) {
      if (!this.#isFree(lock)) continue;
      this.#queue.delete(lock);
      this.#held.add(lock);
      lock.grant();
    }
  }
}
