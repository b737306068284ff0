/** An origin's localStorage. A tab sees its own writes at once, and the others' late, in order. */
export class FakeStorage {
  items = new Map();
  quota = Infinity;
  /** Characters, in all. */
  written = 0;
  used = 0;
  #views = [];
  #writes = 0;

  constructor(clock, delay) {
    this.clock = clock;
    this.delay = delay;
  }

  /** The `localStorage` of one tab. As in a browser, its keys are its own properties. */
  of(onStorage) {
    const storage = Object.create({
      getItem: (key) => storage[key] ?? null,
      setItem: (key, text) => this.write(key, text, view),
      removeItem: (key) => this.write(key, null, view),
    });
    const view = { storage, onStorage, latest: new Map(), due: 0 };
    this.#views.push(view);
    return Object.assign(storage, Object.fromEntries(this.items));
  }

  /** With no `writer`, all tabs see it at once. */
  write(key, text, writer) {
    const size = (text) => typeof text === "string" ? key.length + text.length : 0;
    const growth = size(text) - size(this.items.get(key));
    if (growth > 0 && this.used + growth > this.quota) {
      throw new DOMException("", "QuotaExceededError");
    }
    this.written += size(text);
    this.used += growth;
    if (text === null) this.items.delete(key);
    else this.items.set(key, text);

    const order = ++this.#writes;
    for (const view of this.#views) {
      const deliver = () => {
        if (view.latest.get(key) > order) return;
        view.latest.set(key, order);
        if (text === null) delete view.storage[key];
        else view.storage[key] = text;
      };
      if (!writer || view === writer) deliver();
      else {
        view.due = Math.max(view.due, this.clock.now() + this.delay());
        this.clock.wait(view.due - this.clock.now()).then(deliver).then(view.onStorage);
      }
    }
  }
}
