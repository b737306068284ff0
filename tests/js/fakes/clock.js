import { setImmediate } from "node:timers/promises";

/** Time that passes only in `run`. It starts at noon on a Friday, local time. */
export class FakeClock {
  time = new Date(2026, 0, 2, 12).getTime();
  #timers = [];

  now = () => this.time;

  wait = (delay) => new Promise((done) => this.#timers.push({ at: this.time + delay, done }));

  async run(duration) {
    const end = this.time + duration;
    while (true) {
      await setImmediate();
      this.#timers.sort((a, b) => a.at - b.at);
      if (!(this.#timers[0]?.at <= end)) break;
      const { at, done } = this.#timers.shift();
      this.time = at;
      done();
    }
    this.time = end;
  }
}
