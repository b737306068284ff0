// A round that is already drawn, shown spin by spin and prize by prize. It pays nothing itself.

import { prefersStillness } from "web/script/dom.js";
import { playSound } from "web/script/game/sound.js";
import { data } from "./words.js";

/** @import { Cashier } from "web/script/game/cashier.js" */
/** @import { Reels } from "./reels.js" */
/** @import { Round } from "./rules.js" */

export class Showing {
  /** Which spin is on the reels. The paid one is 0. */
  at = 0;
  isTurning = false;
  isReviewed = false;
  /** Which of its wins is marked alone, or −1 while all are. */
  #win = -1;
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers = [];
  #frame = 0;

  /**
   * @param {Round} round
   * @param {Reels} reels
   * @param {Cashier} cashier
   * @param {() => void} onEnd its last spin is on show, and it is time to pay
   */
  constructor(round, reels, cashier, onEnd) {
    this.round = round;
    this.reels = reels;
    this.cashier = cashier;
    this.onEnd = onEnd;
  }

  get spin() {
    return this.round.spins[this.at];
  }

  /** The latest spin that has stopped. Nothing on the page may tell of a later one. */
  get seen() {
    return this.round.spins[this.isTurning ? this.at - 1 : this.at];
  }

  get win() {
    return this.spin.wins[this.#win];
  }

  /** A reload also hides the page, so a round is ended by a timer and never by being hidden. */
  start() {
    if (!prefersStillness()) return this.#turn(0);
    this.isTurning = true;
    const end = () => this.cashier.attempt(() => this.end());
    this.#frame = requestAnimationFrame(end);
    // A hidden tab has no frames.
    this.#after(data.pace.paid.first, end);
  }

  end() {
    this.cancel();
    this.#rest(this.round.spins.length - 1);
    this.onEnd();
  }

  /** After the round is paid, each prize of its last spin is shown once by itself. */
  tour() {
    if (!prefersStillness()) this.#showEach(data.pace.paid.pause, () => this.#mark(-1));
  }

  /** Steps through every prize of the round, and every spin that has none, from the first. */
  review() {
    this.cancel();
    if (this.isReviewed && this.#win + 1 < this.spin.wins.length) return this.#mark(this.#win + 1);
    this.#rest(this.isReviewed ? (this.at + 1) % this.round.spins.length : 0);
    this.isReviewed = true;
    this.#mark(0);
  }

  cancel() {
    cancelAnimationFrame(this.#frame);
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  /** @param {number} at */
  #turn(at) {
    this.cancel();
    Object.assign(this, { at, isTurning: true });
    const pace = at ? data.pace.free : data.pace.paid;
    const stops = this.reels.turn(this.spin, pace, (delay, action) => this.#after(delay, action));
    for (const moment of stops) this.#after(moment, () => playSound("tick", -12));
    this.#after(Math.max(...stops), () => this.#stop());
    this.cashier.update();
  }

  #stop() {
    // A hidden tab's timers are slow, and it might be closed before its free spins had run out.
    if (this.at === this.spin.granted || document.hidden) return this.end();
    this.#rest(this.at);
    this.cashier.update();
    const { pause } = this.at ? data.pace.free : data.pace.paid;
    this.#showEach(pause, () => this.#turn(this.at + 1));
  }

  /**
   * @param {number} pause
   * @param {() => void} then
   */
  #showEach(pause, then) {
    const steps = this.spin.wins.length > 1 ? this.spin.wins.length : 0;
    for (let win = 0; win < steps; win++) this.#after(pause * (win + 1), () => this.#mark(win));
    this.#after(pause * (steps + 1), then);
  }

  /** @param {number} at */
  #rest(at) {
    Object.assign(this, { at, isTurning: false });
    this.#win = -1;
    this.reels.rest(this.spin);
    this.reels.mark(this.spin.wins);
  }

  /** @param {number} win */
  #mark(win) {
    this.#win = win;
    this.reels.mark(this.win ? [this.win] : this.spin.wins);
    this.cashier.update();
  }

  /**
   * @param {number} delay
   * @param {() => unknown} action
   */
  #after(delay, action) {
    this.#timers.push(setTimeout(() => this.cashier.attempt(action), delay));
  }
}
