// The timing of draws: one, or a series (L5-L10). It knows no DOM.

import { netOf } from "web/script/storage/record.js";

/** @import { Cashier } from "web/script/game/cashier.js" */
/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { DrawData } from "./rules.js" */

/**
 * @template Draw
 * @typedef {object} Show What a series asks of its page.
 * @property {() => Draw} draw
 * @property {(draw: Draw) => Record<string, unknown>} entry what the history keeps of it
 * @property {(draw: Draw) => void} begin the stake has been taken
 * @property {(draw: Draw, figures: Record<string, string>) => void} land it has been paid
 * @property {() => string} news
 * @property {() => boolean} isHeld the next draw must wait
 */

/** @template {{ multiplier: Fraction }} Draw */
export class Series {
  /** The draws of this press: one, or a series. */
  planned = 0;
  started = 0;
  stopped = false;
  /** The net result of those that have been paid. */
  net = 0n;
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers = [];
  /** @type {Draw | null} */
  #running = null;

  /**
   * @param {Cashier} cashier
   * @param {DrawData["pace"]} pace
   * @param {Show<Draw>} show
   */
  constructor(cashier, pace, show) {
    this.cashier = cashier;
    this.pace = pace;
    this.show = show;
  }

  get canStop() {
    return this.cashier.phase !== "idle" && !this.stopped && this.started < this.planned;
  }

  /** @param {number} draws */
  play(draws) {
    this.cashier.withTurn(() => {
      Object.assign(this, { planned: draws, started: 0, stopped: false, net: 0n });
      this.#startDraw();
    });
  }

  stop() {
    this.stopped = true;
    if (this.cashier.phase === "gap") this.#end();
    else this.cashier.update(this.show.news());
  }

  /** Goes on after being held. */
  resume() {
    if (this.cashier.phase !== "gap") return;
    this.cancel();
    this.after(this.pace.gapMs, () => this.show.isHeld() || this.#startDraw());
  }

  /**
   * Pays a draw, if it is still running.
   * @param {Draw} draw
   */
  settle(draw) {
    const { cashier, show } = this;
    if (draw !== this.#running) return;
    this.cancel();
    const end = { outcome: "drawn", ...show.entry(draw), multiplier: draw.multiplier };
    const figures = cashier.finishRound(end);
    if (!figures || !cashier.result) return;
    this.net += netOf(cashier.result);
    show.land(draw, figures);
    if (!this.canStop || cashier.obstacle()) return this.#end();
    cashier.phase = "gap";
    cashier.update(show.news());
    this.resume();
  }

  /**
   * A timer that ends with the draw or gap that set it.
   * @param {number} delay
   * @param {() => unknown} action
   */
  after(delay, action) {
    this.#timers.push(setTimeout(() => this.cashier.attempt(action), delay));
  }

  cancel() {
    this.#running = null;
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  #startDraw() {
    const { cashier, show } = this;
    // Chance comes first: a draw that fails has cost nothing.
    const draw = show.draw();
    if (!cashier.startRound("drawing", {})) return this.started ? this.#end() : cashier.rest();
    this.started++;
    this.#running = draw;
    // A reload also hides the page, so a draw is settled by a timer and never by being hidden.
    this.after(this.pace.drawMs, () => this.settle(draw));
    show.begin(draw);
    cashier.update(show.news());
  }

  #end() {
    this.cancel();
    this.cashier.phase = "idle";
    this.cashier.rest(this.show.news());
  }
}
