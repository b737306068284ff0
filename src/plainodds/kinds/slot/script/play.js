// The page of a slot. A round is drawn whole when its stake is taken, and paid after its last spin.

import { dialog, find, findAll, part, set, write } from "web/script/dom.js";
import { writeFigure } from "web/script/game/fit.js";
import { gradeOf } from "web/script/game/grades.js";
import { landResult } from "web/script/game/readouts.js";
import { runGame } from "web/script/game/shell.js";
import { playSound } from "web/script/game/sound.js";
import { say, show } from "web/script/page.js";
import { secureBytes } from "web/script/rules/random.js";
import { Reels } from "./reels.js";
import { drawRound } from "./rules.js";
import { Showing } from "./showing.js";
import { data, prizeText, spinName, whyRound, whySpin, whyWin, winName } from "./words.js";

/** @import { Prize } from "web/script/game/readouts.js" */
/** @import { Screen } from "web/script/game/screen.js" */
/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { Round } from "./rules.js" */

class Slot {
  reels = new Reels();
  /** @type {Showing | undefined} */
  #showing;
  #stake = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    const { cashier } = screen;
    this.screen = screen;
    this.cashier = cashier;
    part("result").prepend(this.reels.element);
    screen.control(part("start"), () => cashier.whyLocked("start")?.text, () => {
      cashier.withTurn(() => this.#start());
    });
    screen.control(part("review"), () => this.#whyNoReview(), () => this.#review());
    if (part("skip")) {
      const whyNot = () => this.#isRunning && this.#showing?.seen ? null : say("no-skip");
      screen.control(part("skip"), whyNot, () => this.#showing?.end());
    }
    part("all-prizes").onclick = () => dialog("prizes-panel").showModal();
    this.clear();
  }

  clear() {
    this.#showing?.cancel();
    this.#showing = undefined;
    const { mode } = this.cashier;
    this.reels.rest({ strips: data.strips[mode], stops: data.opening[mode] });
    for (const each of findAll("[data-in-mode]")) each.hidden = each.dataset.inMode !== `${mode}`;
  }

  /** @returns {Prize | null} in free spins, what the round has paid so far */
  prize() {
    const [showing, stake] = [this.#showing, this.#stake];
    if (!showing?.seen) return null;
    if (this.#isRunning) return { multiplier: showing.seen.sum, stake, state: "offered" };
    return { multiplier: showing.round.multiplier, stake, state: "paid" };
  }

  render() {
    const showing = this.#showing;
    const [[name, pays], prize] = [this.#plate(), this.prize()];
    writeFigure(part("win"), name);
    write(part("win-pays"), pays);
    set(part("result"), "data-value", showing && !showing.isTurning ? `${showing.spin.stops}` : "");
    set(part("result"), "data-ahead", Boolean(prize && gradeOf(prize.multiplier)));

    const granted = showing?.seen?.granted ?? 0;
    set(find("main"), "data-free", granted > 0);
    const count = showing?.at ? this.#place : say("with-free", { count: granted });
    if (part("spin-count")) write(part("spin-count"), granted ? count : "", `${granted}`);
    write(part("why"), this.#why());
  }

  get #isRunning() {
    return this.cashier.phase === "drawing";
  }

  /** Which spin of a round with free ones is on show. */
  get #place() {
    const { at, seen } = /** @type {Showing} */ (this.#showing);
    return at ? say("free-count", { number: at, total: seen.granted }) : say("paid-spin");
  }

  /** @returns {[name: string, pays: string]} of the prize, the spin or the round that is on show */
  #plate() {
    const showing = this.#showing;
    if (!showing || showing.isTurning) return [say("plate"), ""];
    const { win, spin, round, isReviewed } = showing;
    if (!win && spin.granted && !this.#isRunning && !isReviewed) {
      return [say("with-free", { count: spin.granted }), show.multiplier(round.multiplier)];
    }
    const { units } = win ?? spin;
    return [win ? winName(win, spin) : spinName(spin), units ? prizeText(units) : ""];
  }

  #why() {
    const showing = this.#showing;
    if (!showing) return "";
    if (!this.#isRunning) return whyRound(showing.round);
    if (!showing.seen) return say("turning");
    return `${this.#place} · ${showing.isTurning ? say("turning") : whySpin(showing.spin)}`;
  }

  #start() {
    const { cashier } = this;
    // Chance comes first: a draw that fails has cost nothing.
    const round = drawRound(data, cashier.mode, secureBytes);
    if (!cashier.startRound("drawing", {})) return;
    this.#showing?.cancel();
    this.#showing = new Showing(round, this.reels, cashier, () => this.#pay(round));
    this.#stake = cashier.stake;
    playSound("start");
    this.#showing.start();
    cashier.update("");
  }

  /** @param {Round} round */
  #pay({ spins, multiplier }) {
    const { cashier } = this;
    const stops = spins.map((spin) => spin.stops);
    const figures = cashier.finishRound({ outcome: "drawn", stops, multiplier });
    if (!figures) return;
    landResult(cashier);
    this.#showing?.tour();
    cashier.rest(say(`end-${ending(multiplier)}`, { ...figures, stake: this.#stake }));
  }

  #whyNoReview() {
    if (this.#isRunning) return say("in-round");
    return this.#showing?.round.spins[0].wins.length ? null : say("no-review");
  }

  #review() {
    const showing = /** @type {Showing} */ (this.#showing);
    showing.review();
    const { win, spin } = showing;
    const why = win ? whyWin(win, spin) : whySpin(spin);
    this.screen.hint(spin.granted ? `${this.#place} · ${why}` : why);
  }
}

/** @param {Fraction} multiplier */
function ending({ top, bottom }) {
  if (top === bottom) return "even";
  return top > bottom ? "gain" : top ? "less" : "nothing";
}

runGame((screen) => new Slot(screen));
