// A game of cards and choices: Start, each move's way into the history, and the receipt.

import { part } from "web/script/dom.js";
import { Dealer } from "web/script/game/dealer.js";
import { runGame } from "web/script/game/shell.js";
import { secureBytes } from "web/script/rules/random.js";

/** @import { Screen } from "web/script/game/screen.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */
/** @import { Play } from "web/script/storage/record.js" */
/** @import { Round } from "./round.js" */

/**
 * @template {Round} R
 * @typedef {object} Stage A kind's part of the page. It must never show more than `round.seen`.
 * @property {(mode: number, randomBytes: RandomBytes) => R} start
 * @property {(round: R | null) => void} render the round, running or just ended
 * @property {(round: R) => string} news a sentence on the deal, the last move or the ending
 * @property {(round: R) => Play} [entry] more for the history, which is stored as the round runs
 * @property {(round: R) => boolean} [isBust] whether it ended on a move that went wrong
 */

/**
 * @template {Round} R
 * @param {(table: Table<R>) => Stage<R>} makeStage
 */
export function runDecisions(makeStage) {
  return runGame((screen) => new Table(screen, makeStage));
}

/**
 * @template {Round} R
 * @extends {Dealer<R>}
 */
export class Table extends Dealer {
  /**
   * @param {Screen} screen
   * @param {(table: Table<R>) => Stage<R>} makeStage
   */
  constructor(screen, makeStage) {
    super(screen);
    this.stage = makeStage(this);
    screen.control(part("start"), () => this.cashier.whyLocked("start")?.text, () => this.#start());
  }

  /**
   * A button that works only while a round is running.
   * @param {HTMLElement} button
   * @param {(round: R) => void} action
   * @param {(round: R) => string | null} [whyLocked] the kind's own reason, if there is one
   */
  control(button, action, whyLocked) {
    const running = () => /** @type {R} */ (this.running);
    this.screen.control(button, () => this.whyIdle() ?? whyLocked?.(running()), () => {
      action(running());
    });
  }

  /**
   * Records the round after a choice, and pays it if that ended it.
   * @param {R} round
   */
  advance(round) {
    const [entry, news] = [this.#entry(round), this.stage.news(round)];
    if (round.outcome !== "playing") {
      return this.finish(round, { ...entry, board: round.board }, news, this.stage.isBust?.(round));
    }
    this.round = round;
    if (this.cashier.noteMove(entry)) this.cashier.update(news);
  }

  render() {
    this.stage.render(this.round);
    this.screen.decoration.follow?.(this.round);
    this.renderReceipt();
  }

  #start() {
    const { cashier, stage } = this;
    const round = stage.start(cashier.mode, secureBytes);
    this.begin(round, round.board, this.#entry(round), () => cashier.update(stage.news(round)));
  }

  /**
   * Storage can be read during a round, so it never holds the board until the end.
   * @param {R} round
   */
  #entry(round) {
    return { ...this.stage.entry?.(round), seen: round.seen, moves: round.moves };
  }
}
