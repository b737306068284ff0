// A game of cells that are opened one by one: Start, Bank, Pick for me, and the receipt.

import { find, part, write } from "web/script/dom.js";
import { say, show } from "web/script/page.js";
import { atMost } from "web/script/rules/fraction.js";
import { randomBelow, secureBytes } from "web/script/rules/random.js";
import { bank } from "./round.js";
import { grossReturn } from "web/script/rules/wallet.js";
import { writeFigure } from "web/script/game/fit.js";
import { landResult } from "web/script/game/readouts.js";
import { canSeal, seal, sealedText } from "web/script/game/receipt.js";
import { runGame } from "web/script/game/shell.js";
import { playSound } from "web/script/game/sound.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */
/** @import { Round } from "./round.js" */
/** @import { Prize } from "web/script/game/readouts.js" */
/** @import { Seal } from "web/script/game/receipt.js" */
/** @import { Screen } from "web/script/game/screen.js" */

/**
 * @template {Round} R
 * @typedef {object} Rules Each move gives a new round.
 * @property {(mode: number, randomBytes: RandomBytes) => R} start
 * @property {(round: R, cell: number) => R} open
 */

/**
 * @template {Round} R
 * @typedef {object} Stage
 * @property {(mode: number) => Record<string, unknown>} entry what the history needs of its shape
 * @property {(round: R | null) => void} render the round, running or just ended
 * @property {() => void} focus
 * @property {(round: R, cell: number) => string} whyClosed
 * @property {(round: R) => string} ending the key of a message that says how it ended
 */

/**
 * @template {Round} R
 * @param {Rules<R>} rules
 * @param {(screen: Screen, open: (cell: number) => void) => Stage<R>} makeStage
 */
export function runBanking(rules, makeStage) {
  return runGame((screen) => new Banking(screen, rules, makeStage));
}

/** Two octaves of the major scale, in semitones from the safe note. Each safe move is one step. */
const SCALE = [-7, -5, -3, -2, 0, 2, 4, 5, 7, 9, 10, 12, 14, 16, 17];

/**
 * Past the scale's end the pitch still rises, but too slowly to grow shrill.
 * @param {number} safeMoves
 */
function pitchAfter(safeMoves) {
  return SCALE[safeMoves - 1] ?? SCALE[SCALE.length - 1] + (safeMoves - SCALE.length) / 4;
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

/** @template {Round} R */
class Banking {
  /** @type {R | null} running, or finished and still on show */
  #round = null;
  /** @type {Seal | null} */
  #seal = null;
  #stake = 0;

  /**
   * @param {Screen} screen
   * @param {Rules<R>} rules
   * @param {(screen: Screen, open: (cell: number) => void) => Stage<R>} makeStage
   */
  constructor(screen, rules, makeStage) {
    const { cashier } = screen;
    this.screen = screen;
    this.cashier = cashier;
    this.rules = rules;
    this.stage = makeStage(screen, (cell) => cashier.attempt(() => this.#open(cell)));
    const whyIdle = () => this.#running ? null : this.#howToStart;
    const whyNoBank = () => whyIdle() ?? (this.#round?.moves.length ? null : say("open-first"));
    screen.control(part("start"), () => cashier.whyLocked("start")?.text, (e) => this.#start(e));
    screen.control(part("bank"), whyNoBank, () => this.#bank());
    screen.control(part("pick"), whyIdle, () => this.#pick());
    find(".actions").onkeydown = (event) => {
      if (!event.key.startsWith("Arrow") || event.altKey) return;
      event.preventDefault();
      this.stage.focus();
    };
    if (!canSeal()) screen.notices.add("no-receipts");
  }

  clear() {
    this.#round = this.#seal = null;
  }

  /** @returns {Prize | null} */
  prize() {
    if (!this.#round) return null;
    const { multiplier, moves } = this.#round;
    const state = !this.#running ? "paid" : moves.length ? "offered" : "none";
    return { multiplier, stake: this.#stake, state };
  }

  render() {
    const [round, seal, running] = [this.#round, this.#seal, this.#running];
    this.stage.render(round);
    this.screen.decoration.follow?.(round);
    const offer = running?.moves.length && grossReturn(this.#stake, running.multiplier);
    writeFigure(find("#offer"), typeof offer === "bigint" ? show.coins(offer) : "");
    write(part("receipt"), seal?.receipt ?? "", seal?.receipt ?? "");
    write(part("sealed"), round && !running && seal ? sealedText(seal.salt, round.board) : "");
  }

  get #running() {
    return this.#round?.outcome === "playing" ? this.#round : null;
  }

  get #howToStart() {
    return this.cashier.obstacle()?.text ?? say("start-first");
  }

  /** @param {MouseEvent} event */
  #start(event) {
    const { cashier, stage } = this;
    const round = this.rules.start(cashier.mode, secureBytes);
    const byHotkey = !event.isTrusted && document.activeElement !== event.currentTarget;
    cashier.withTurn((seal) => {
      const entry = { ...stage.entry(cashier.mode), moves: [], receipt: seal?.receipt };
      if (!cashier.startRound("playing", entry)) return;
      [this.#round, this.#seal, this.#stake] = [round, seal, cashier.stake];
      playSound("start");
      cashier.update(say("started", { count: cashier.mode }));
      if (byHotkey) stage.focus();
    }, seal(round.board, secureBytes));
  }

  /** @param {number} cell */
  #open(cell) {
    const round = this.#running;
    if (round?.position.available.includes(cell)) this.#advance(this.rules.open(round, cell));
    else this.screen.hint(round ? this.stage.whyClosed(round, cell) : this.#howToStart);
  }

  #pick() {
    const available = this.#running?.position.available ?? [];
    this.#open(available[Number(randomBelow(BigInt(available.length), secureBytes))]);
  }

  #bank() {
    if (this.#running) this.#advance(bank(this.#running));
  }

  /** @param {R} round */
  #advance(round) {
    const { cashier } = this;
    const { outcome, multiplier, moves, board } = round;
    const shown = show.multiplier(multiplier);
    const before = moves.length > 1 && this.#round?.multiplier;
    this.#round = round;
    if (outcome === "playing") {
      if (!cashier.noteMove({ moves })) return;
      playSound("safe", pitchAfter(moves.length));
      const paid = show.coins(grossReturn(this.#stake, multiplier));
      const news = before && atMost(multiplier, before) ? "still-safe" : "safe";
      return cashier.update(say(news, { multiplier: shown, paid }));
    }
    const figures = cashier.finishRound({
      outcome,
      multiplier,
      moves,
      board,
      salt: this.#seal?.salt,
    });
    if (!figures) return;
    if (outcome === "banked") landResult(cashier);
    else playSound("bust");
    const difference = figures.net.replace(/[+−]/, "");
    const values = { paid: figures.paid, difference, stake: this.#stake, multiplier: shown };
    const sentences = [this.stage.ending(round), paidMessage(multiplier)];
    cashier.rest(sentences.map((key) => say(key, values)).join(" "));
  }
}
