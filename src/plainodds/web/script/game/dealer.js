// A round with moves, from its sealed start to its payment. It keeps the round on show.

import { part, write } from "../dom.js";
import { say } from "../page.js";
import { secureBytes } from "../rules/random.js";
import { landResult } from "./readouts.js";
import { canSeal, seal, sealedText } from "./receipt.js";
import { playSound } from "./sound.js";

/** @import { Fraction } from "../rules/fraction.js" */
/** @import { Play } from "../storage/record.js" */
/** @import { Prize } from "./readouts.js" */
/** @import { Seal } from "./receipt.js" */
/** @import { Screen } from "./screen.js" */

/** @template {{ outcome: string, multiplier: Fraction, moves: number[] }} R */
export class Dealer {
  /** @type {R | null} running, or finished and still on show */
  round = null;
  stake = 0;
  /** @type {Seal | null} */
  #seal = null;
  /** @type {number[]} */
  #hidden = [];

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.cashier = screen.cashier;
    if (!canSeal()) screen.notices.add("no-receipts");
  }

  get running() {
    return this.round?.outcome === "playing" ? this.round : null;
  }

  /** Why no move can be made, or null while a round is running. */
  whyIdle() {
    return this.running ? null : this.cashier.obstacle()?.text ?? say("start-first");
  }

  clear() {
    this.round = this.#seal = null;
  }

  /** @returns {Prize | null} */
  prize() {
    if (!this.round) return null;
    const { multiplier, moves } = this.round;
    const state = !this.running ? "paid" : moves.length ? "offered" : "none";
    return { multiplier, stake: this.stake, state };
  }

  renderReceipt() {
    const seal = this.#seal;
    write(part("receipt"), seal?.receipt ?? "", seal?.receipt ?? "");
    write(part("sealed"), seal && !this.running ? sealedText(seal.salt, this.#hidden) : "");
  }

  /**
   * Seals what is hidden, and takes the stake.
   * @param {R} round
   * @param {number[]} hidden
   * @param {Play} entry what the history may know from the start
   * @param {() => void} onStart is not called if something forbids the round
   */
  begin(round, hidden, entry, onStart) {
    const { cashier } = this;
    cashier.withTurn((seal) => {
      if (!cashier.startRound("playing", { ...entry, receipt: seal?.receipt })) return;
      [this.round, this.#hidden, this.#seal, this.stake] = [round, hidden, seal, cashier.stake];
      playSound("start");
      onStart();
    }, seal(hidden, secureBytes));
  }

  /**
   * Pays the round, and says what came back.
   * @param {R} round
   * @param {Play} entry what the history may know now
   * @param {string} ending a sentence that says how it ended
   * @param {boolean} isBust whether a move went wrong, which has a sound of its own
   */
  finish(round, entry, ending, isBust = false) {
    const { outcome, multiplier } = this.round = round;
    const { cashier, stake } = this;
    const figures = cashier.finishRound({ outcome, multiplier, ...entry, salt: this.#seal?.salt });
    if (!figures) return;
    if (isBust) playSound("bust");
    else landResult(cashier);
    const difference = figures.net.replace(/[+−]/, "");
    const values = { paid: figures.paid, difference, stake };
    cashier.rest(`${ending} ${say(paidMessage(multiplier), values)}`);
  }
}

/**
 * The key of the message that sets a return beside its stake.
 * @param {Fraction} multiplier
 */
function paidMessage({ top, bottom }) {
  if (!top) return "paid-nothing";
  if (top === bottom) return "paid-stake";
  return top > bottom ? "paid-more" : "paid-less";
}
