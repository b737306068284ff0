// A game of cells that are opened one by one: Start, Bank, Pick for me, and the receipt.

import { find, part } from "web/script/dom.js";
import { say, show } from "web/script/page.js";
import { atMost } from "web/script/rules/fraction.js";
import { randomBelow, secureBytes } from "web/script/rules/random.js";
import { bank } from "./round.js";
import { grossReturn } from "web/script/rules/wallet.js";
import { Dealer } from "web/script/game/dealer.js";
import { writeFigure } from "web/script/game/fit.js";
import { runGame } from "web/script/game/shell.js";
import { playStep } from "web/script/game/sound.js";

/** @import { RandomBytes } from "web/script/rules/random.js" */
/** @import { Round } from "./round.js" */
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

/**
 * @template {Round} R
 * @extends {Dealer<R>}
 */
class Banking extends Dealer {
  /**
   * @param {Screen} screen
   * @param {Rules<R>} rules
   * @param {(screen: Screen, open: (cell: number) => void) => Stage<R>} makeStage
   */
  constructor(screen, rules, makeStage) {
    super(screen);
    const { cashier } = screen;
    this.rules = rules;
    this.stage = makeStage(screen, (cell) => cashier.attempt(() => this.#open(cell)));
    const whyNoBank = () => this.whyIdle() ?? (this.round?.moves.length ? null : say("open-first"));
    screen.control(part("start"), () => cashier.whyLocked("start")?.text, (e) => this.#start(e));
    screen.control(part("bank"), whyNoBank, () => this.#bank());
    screen.control(part("pick"), () => this.whyIdle(), () => this.#pick());
    find(".actions").onkeydown = (event) => {
      if (!event.key.startsWith("Arrow") || event.altKey) return;
      event.preventDefault();
      this.stage.focus();
    };
  }

  render() {
    const { round, running } = this;
    this.stage.render(round);
    this.screen.decoration.follow?.(round);
    const offer = running?.moves.length && grossReturn(this.stake, running.multiplier);
    writeFigure(find("#offer"), typeof offer === "bigint" ? show.coins(offer) : "");
    this.renderReceipt();
  }

  /** @param {MouseEvent} event */
  #start(event) {
    const { cashier, stage } = this;
    const round = this.rules.start(cashier.mode, secureBytes);
    const byHotkey = !event.isTrusted && document.activeElement !== event.currentTarget;
    this.begin(round, round.board, { ...stage.entry(cashier.mode), moves: [] }, () => {
      cashier.update(say("started", { count: cashier.mode }));
      if (byHotkey) stage.focus();
    });
  }

  /** @param {number} cell */
  #open(cell) {
    const round = this.running;
    if (round?.position.available.includes(cell)) this.#advance(this.rules.open(round, cell));
    else this.screen.hint(round ? this.stage.whyClosed(round, cell) : `${this.whyIdle()}`);
  }

  #pick() {
    const available = this.running?.position.available ?? [];
    this.#open(available[Number(randomBelow(BigInt(available.length), secureBytes))]);
  }

  #bank() {
    if (this.running) this.#advance(bank(this.running));
  }

  /** @param {R} round */
  #advance(round) {
    const { outcome, multiplier, moves, board } = round;
    const paid = show.coins(grossReturn(this.stake, multiplier));
    const values = { multiplier: show.multiplier(multiplier), paid };
    if (outcome !== "playing") {
      const ending = say(this.stage.ending(round), values);
      return this.finish(round, { moves, board }, ending, outcome !== "banked");
    }
    const before = moves.length > 1 && this.round?.multiplier;
    this.round = round;
    if (!this.cashier.noteMove({ moves })) return;
    playStep(moves.length);
    this.cashier.update(say(before && atMost(multiplier, before) ? "still-safe" : "safe", values));
  }
}
