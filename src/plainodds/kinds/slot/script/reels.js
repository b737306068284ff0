// The window on the reels: its symbols, their turning, and the prizes that it marks.

import { describe, find, findAll, make, set } from "web/script/dom.js";
import { stretch } from "./rules.js";
import { data, windowText } from "./words.js";

/** @import { Pace, Spin, Strips, Win } from "./rules.js" */

/** @typedef {{ strips: Strips, stops: number[] }} Position */

/** Every reel turns at this speed, whatever it will show. */
const MS_A_SYMBOL = 70;
const STARTS_APART_MS = 60;
/** A reel runs a little past its stop, by this much of a symbol, and springs back. */
const [OVERRUN, SPRING_MS] = [0.16, 130];
/** The symbols that truly follow the old window, before the reel is at full speed. */
const LEAD_IN = 3;

const { content } = /** @type {HTMLTemplateElement} */ (find("#pieces"));
const FACES = findAll(".face", content);

export class Reels {
  element = /** @type {HTMLElement} */ (find(".window", content).cloneNode(true));
  #reels = findAll(".reel", this.element);
  #lines = findAll(".lines g", this.element);
  /** @type {Position | undefined} */
  #position;

  /**
   * Shows these stops at once, with nothing marked.
   * @param {Position} position
   */
  rest(position) {
    const { strips, stops } = this.#position = position;
    const window = strips.map((strip, reel) => stretch(strip, stops[reel], data.rows));
    window.forEach((column, reel) => this.#load(reel, column));
    describe(this.element, windowText(window));
    this.mark([]);
  }

  /**
   * The reels set off one after another, since a slow phone could not load them all in one frame.
   * @param {Spin} spin
   * @param {Pace} pace
   * @param {(delay: number, action: () => void) => void} after
   * @returns {number[]} the moment at which each reel is still
   */
  turn(spin, { first, beat }, after) {
    this.mark([]);
    this.element.removeAttribute("role");
    this.element.removeAttribute("aria-label");
    return spin.strips.map((_, reel) => {
      const [start, end] = [(reel + 1) * STARTS_APART_MS, first + reel * beat];
      after(start, () => this.#turnReel(spin, reel, end - start));
      return end;
    });
  }

  /**
   * A reel goes the same distance in the same time on every spin. So its tape is joined from two
   * true stretches of the strip, the old window's and the new one's, and the joint passes at full
   * speed.
   * @param {Spin} spin
   * @param {number} reel
   * @param {number} duration
   */
  #turnReel({ strips, stops }, reel, duration) {
    const old = /** @type {Position} */ (this.#position);
    const distance = Math.round(duration / MS_A_SYMBOL);
    const tape = this.#load(reel, [
      ...stretch(strips[reel], stops[reel] - 1, distance + 1 - LEAD_IN),
      ...stretch(old.strips[reel], old.stops[reel] - LEAD_IN, LEAD_IN + data.rows),
    ]);
    const at = (/** @type {number} */ top) => `translateY(${-100 * top / tape.children.length}%)`;
    tape.animate([
      { transform: at(distance + 1), easing: "cubic-bezier(.2, 0, .6, .6)" },
      { transform: at(1 - OVERRUN), offset: 1 - SPRING_MS / duration, easing: "ease-out" },
      { transform: at(1) },
    ], { duration, fill: "forwards" });
  }

  /** @param {Win[]} wins */
  mark(wins) {
    const lit = new Set(wins.flatMap(({ cells }) => cells.map(String)));
    this.#reels.forEach((column, reel) => {
      findAll(".face", column).forEach((face, row) => {
        face.classList.toggle("lit", lit.has(`${reel},${row}`));
      });
    });
    this.#lines.forEach((path, line) => {
      path.classList.toggle("lit", wins.some((win) => win.line === line));
    });
    set(this.element, "data-marked", wins.length);
  }

  /**
   * @param {number} reel
   * @param {number[]} symbols from the top
   */
  #load(reel, symbols) {
    const tape = make("div", "tape", ...symbols.map((symbol) => FACES[symbol].cloneNode(true)));
    this.#reels[reel].replaceChildren(tape);
    return tape;
  }
}
