// The page of any one-draw game. A kind gives its rules and its stage.

import { findAll, make, part, prefersStillness, set, write } from "web/script/dom.js";
import { writeFigure } from "web/script/game/fit.js";
import { landResult } from "web/script/game/readouts.js";
import { runGame } from "web/script/game/shell.js";
import { playSound } from "web/script/game/sound.js";
import { show } from "web/script/page.js";
import { secureBytes } from "web/script/rules/random.js";
import { PayTable } from "./pay-table.js";
import { OneDrawGame } from "./rules.js";
import { controlSeries, isHeld, renderSeries, seriesNews } from "./series-controls.js";
import { Series } from "./series.js";
import { data, scoreName, why } from "./why.js";

/** @import { Prize } from "web/script/game/readouts.js" */
/** @import { Screen } from "web/script/game/screen.js" */
/** @import { Picks } from "./picks.js" */
/** @import { Draw, Rules } from "./rules.js" */

/** @typedef {(delay: number, action: () => unknown) => void} After */

/**
 * @typedef {object} Stage
 * @property {(mode: number) => void} reset show no result: on load, and for a new mode or draw
 * @property {(draw: Draw, duration: number, after: After) => void} animate
 *   Not called under reduced motion. It must not give the result away before its end.
 * @property {(draw: Draw) => void} land show the result at once, however far `animate` got
 * @property {(draw: Draw) => string} [working] how its result makes its score, to lead the why line
 * @property {(mode: number, scores: number[]) => string} [label] words a prize that has no name
 * @property {Picks} [picks]
 * @property {(draw: Draw) => Record<string, unknown>} [entry] in place of result, score and pick
 */

/**
 * @param {Rules} rules
 * @param {(screen: Screen) => Stage} makeStage
 */
export function runDraws(rules, makeStage) {
  return runGame((screen) => new Draws(screen, new OneDrawGame(data, rules), makeStage(screen)));
}

class Draws {
  payTable = new PayTable();
  /** @type {{ draw: Draw, stake: number, figures: Record<string, string>, why: string } | null} */
  #last = null;

  /**
   * @param {Screen} screen
   * @param {OneDrawGame} game
   * @param {Stage} stage
   */
  constructor(screen, game, stage) {
    const { cashier } = screen;
    this.screen = screen;
    this.stage = stage;
    /** @type {Series<Draw>} */
    this.series = new Series(cashier, data.pace, {
      draw: () => game.draw(cashier.mode, secureBytes, stage.picks?.chosen),
      entry: stage.entry ?? plainEntry,
      begin: (draw) => this.#begin(draw),
      land: (draw, figures) => this.#land(draw, figures),
      news: () => seriesNews(this.series, this.#last?.figures),
      isHeld,
    });
    controlSeries(screen, this.series, () => stage.picks?.whyNotReady());
    cashier.addEventListener("erase", () => part("recent").replaceChildren());
    this.clear();
  }

  clear() {
    const { mode } = this.screen.cashier;
    this.series.cancel();
    this.#last = null;
    this.stage.picks?.setMode(mode);
    this.stage.reset(mode);
    this.payTable.list(mode, this.stage.picks?.chosen ?? [], this.stage.label);
    this.payTable.mark();
  }

  /** @returns {Prize | null} */
  prize() {
    const last = this.#last;
    return last && { multiplier: last.draw.multiplier, stake: last.stake, state: "paid" };
  }

  render() {
    const { mode, phase } = this.screen.cashier;
    const draw = this.#last?.draw;
    writeFigure(part("score"), draw ? scoreName(mode, draw.score) : "", `${draw?.score ?? ""}`);
    set(part("result"), "data-value", phase === "drawing" ? "" : draw?.result.join() ?? "");
    write(part("why"), this.#last?.why ?? "");
    renderSeries(this.series);
    for (const line of findAll("[data-winners]")) {
      set(line, "aria-hidden", Number(line.dataset.winners) !== mode);
    }
    this.stage.picks?.render();
  }

  /** @param {Draw} draw */
  #begin(draw) {
    const { series, stage, screen } = this;
    // A gap is too short to read in, so a series keeps each draw's figures until the next lands.
    if (series.started === 1) this.#last = null;
    this.payTable.mark();
    stage.reset(draw.mode);
    playSound("start");
    if (prefersStillness()) {
      requestAnimationFrame(() => screen.cashier.attempt(() => series.settle(draw)));
    } else stage.animate(draw, data.pace.drawMs, (delay, action) => series.after(delay, action));
  }

  /**
   * @param {Draw} draw
   * @param {Record<string, string>} figures
   */
  #land(draw, figures) {
    const { cashier } = this.screen;
    const reason = `${this.stage.working?.(draw) ?? ""} ${why(draw)}`.trim();
    this.#last = { draw, stake: cashier.stake, figures, why: reason };
    this.payTable.mark(draw.score);
    this.stage.land(draw);
    const recent = part("recent");
    recent.prepend(make("li", cashier.verdict, show.multiplier(draw.multiplier)));
    recent.children[data.pace.series]?.remove();
    landResult(cashier);
  }
}

/** @param {Draw} draw */
function plainEntry({ result, score, pick }) {
  return pick.length ? { result, score, pick } : { result, score };
}
