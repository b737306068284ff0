// The page of a word game: single draws and series (L5-L10).

import {
  dialog,
  find,
  findAll,
  lock,
  make,
  onPress,
  part,
  prefersStillness,
  set,
  write,
} from "site/dom.js";
import { page, say, show } from "site/page.js";
import { secureBytes } from "site/rules/random.js";
import { parseAmount } from "site/rules/wallet.js";
import { drawWord } from "./rules.js";
import { runGame } from "site/game/shell.js";
import { playSound } from "site/game/sound.js";
import { drawPrize } from "site/game/table-view.js";
import { drawFactors, makeBit, scoreSum } from "./word.js";

/** @import { Draw } from "./rules.js" */
/** @import { Table } from "site/game/table.js" */

/** @import { WordData } from "./rules.js" */

const data = /** @type {WordData} */ (page.game.own);
const game = data;
const { drawMs, gapMs, series: SERIES } = game.timing;

class WordPage {
  /** @type {Draw | null} the last one settled */
  shown = null;
  /** The draws of this press: one, or a series. */
  planned = 0;
  started = 0;
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers = [];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    onPress(part("start"), () => this.play(1));
    onPress(part("auto"), () => this.play(SERIES));
    part("stop").onclick = () => this.stop();
    const resume = () => table.phase === "gap" && !isHeld() && this.#waitForNext();
    document.addEventListener("visibilitychange", resume);
    dialog("leave-panel").addEventListener("close", resume);
  }

  get canStop() {
    return this.table.phase !== "idle" && this.started < this.planned;
  }

  clear = () => {
    this.#cancelTimers();
    this.#blank();
  };

  /** @param {number} draws */
  play(draws) {
    if (!this.table.canStart) return;
    this.table.withTurn(() => {
      Object.assign(this, { planned: draws, started: 0 });
      this.#startDraw();
    }, null);
  }

  stop() {
    if (!this.canStop) return;
    this.planned = this.started;
    if (this.table.phase !== "gap") return this.table.update(say("stopping"));
    this.#cancelTimers();
    this.table.rest();
  }

  #startDraw() {
    const { table } = this;
    if (!table.startRound("drawing", {})) return table.rest();
    const draw = drawWord(game, table.mode, secureBytes);
    this.started++;
    const tiles = this.#blank();
    playSound("start");
    table.update(say("drawing"));

    // A reload also hides the page, so a draw is settled by a timer and never by being hidden.
    const deadline = this.#after(drawMs, () => this.#settle(draw));
    if (prefersStillness()) {
      requestAnimationFrame(() => this.#timers.includes(deadline) && this.#settle(draw));
      return;
    }
    // The last bit lands with the result, so the word is never known before it is paid.
    tiles.slice(0, -1).forEach((tile, index) => {
      const land = () => tile.replaceWith(makeBit(draw.word[index]));
      this.#after(drawMs * (index + 1) / game.length, land);
    });
  }

  /** @param {Draw} draw */
  #settle(draw) {
    const { table } = this;
    const { word, factors, score, multiplier } = draw;
    this.#cancelTimers();
    const figures = table.finishRound({ outcome: "drawn", word, multiplier });
    if (!figures) return;
    this.shown = draw;
    drawFactors(part("word"), factors);
    const recent = part("recent");
    recent.prepend(make("li", table.verdict, show.multiplier(multiplier)));
    recent.children[SERIES]?.remove();
    playSound(table.verdict || "loss");

    const news = say("drawn", { score, ...figures });
    if (!this.canStop || table.obstacle()) return table.rest(news);
    table.phase = "gap";
    table.update(news);
    this.#waitForNext();
  }

  #waitForNext() {
    this.#cancelTimers();
    this.#after(gapMs, () => isHeld() || this.#startDraw());
  }

  #blank() {
    const tiles = Array.from({ length: game.length }, () => makeBit(""));
    this.shown = null;
    part("word").replaceChildren(make("span", "bits", ...tiles));
    set(part("word"), "aria-label", say("no-word"));
    return tiles;
  }

  /**
   * @param {number} delay
   * @param {() => unknown} action
   */
  #after(delay, action) {
    const timer = setTimeout(action, delay);
    this.#timers.push(timer);
    return timer;
  }

  #cancelTimers() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  draw = () => {
    const { table, shown, started, planned } = this;
    drawPrize(shown?.multiplier ?? null, table.result ? parseAmount(table.result.return) : 0n);
    set(part("word"), "data-value", shown?.word ?? "");
    write(find("#sum"), shown ? scoreSum(shown.factors) : "");
    write(part("score"), shown ? show.whole(shown.score) : "?", `${shown?.score ?? ""}`);
    const inSeries = table.phase !== "idle" && planned > 1;
    write(part("series"), inSeries ? say("series", { started, planned }) : "");
    lock(part("auto"), !table.canStart);
    lock(part("stop"), !this.canStop);
    for (const payouts of findAll("[data-payouts]")) {
      payouts.hidden = Number(payouts.dataset.payouts) !== table.mode;
    }
    for (const row of findAll("[data-score]")) {
      set(row, "aria-current", Number(row.dataset.score) === shown?.score);
    }
  };
}

/** A series waits while its page is hidden, and while the player decides whether to leave. */
function isHeld() {
  return document.hidden || dialog("leave-panel").open;
}

runGame((table) => new WordPage(table));
