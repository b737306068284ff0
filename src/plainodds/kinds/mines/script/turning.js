// How a board moves: a tile turns, a gem catches the light, and the rest turn over in a wave.
//
// Each cell already has its true face. A lid hides it for the first half of a turn, and that
// half is the same for a gem and a mine.

import { find, findAll, make } from "web/script/dom.js";
import { burst, playOnce, twinkle } from "families/steps/script/sparks.js";
import { Timeline } from "families/steps/script/timeline.js";

/** @import { Round } from "./rules.js" */

const TURN_MS = 300;
/** The share of a turn after which the tile is edge on. */
const EDGE_ON = 0.25;
const SHOWN_MS = TURN_MS * EDGE_ON;
/** From the end of a round to the start of the wave, and from there to the farthest corner. */
const [WAVE_AFTER_MS, WAVE_MS] = [220, 420];
const DEAL_MS = 220;
const MOST_TWINKLING = 12;

/** From the end of a round until all of its board can be seen. */
export const REVEAL_MS = WAVE_AFTER_MS + WAVE_MS + TURN_MS / 2;

const turned = (/** @type {number} */ degrees) => `perspective(20em) rotateY(${degrees}deg)`;
const TURN = {
  transform: [turned(0), turned(90), turned(-90), turned(12), turned(0)],
  offset: [0, EDGE_ON, EDGE_ON, 0.7, 1],
};
const LID = { opacity: [1, 1, 0, 0], offset: [0, EDGE_ON, EDGE_ON, 1] };
const POP = { transform: ["scale(.5)", "scale(1.3) rotate(-8deg)", "none"] };
const SWEEP = { transform: ["translateX(-100%)", "translateX(100%)"] };
/** A tile that can be opened never moves, so that no finger misses it. */
const DEAL = { opacity: [1, 0.45, 1] };

export class Turning {
  #timeline = new Timeline();

  /**
   * @param {HTMLElement} board
   * @param {number} columns
   */
  constructor(board, columns) {
    this.board = board;
    this.columns = columns;
    this.cells = findAll(".cell", board);
  }

  stop() {
    this.#timeline.stop();
    for (const piece of findAll(".lid, .gleam", this.board)) piece.remove();
  }

  /**
   * @param {Round} round
   * @param {Round | null} before
   */
  animate(round, before) {
    const { moves, outcome, position } = round;
    if (!moves.length) return this.#deal();
    const last = moves[moves.length - 1];
    if (moves.length !== before?.moves.length) this.#open(last, outcome === "mine");
    if (outcome === "playing") return;
    position.cells.forEach(({ state }, cell) => {
      if (moves.includes(cell)) return;
      const wasShut = (before?.position.cells[cell].state ?? state) === "available";
      const lid = wasShut ? this.#cover(cell) : null;
      const delay = WAVE_AFTER_MS + WAVE_MS * this.#distance(last, cell);
      this.#timeline.after(delay, () => this.#turn(cell, lid));
    });
  }

  /**
   * The gems of a gain catch the light again, in the order in which they were found.
   * @param {number[]} moves
   * @param {number} grade from 1 to 4
   */
  shine(moves, grade) {
    moves.slice(-MOST_TWINKLING).forEach((cell, at) => {
      this.#timeline.after(150 + at * 70, () => this.#catchLight(cell, grade > 2 ? 2 : 1));
    });
  }

  #deal() {
    this.cells.forEach((button, cell) => {
      this.#timeline.after(DEAL_MS * this.#distance(0, cell), () => button.animate(DEAL, 260));
    });
  }

  /**
   * @param {number} cell
   * @param {boolean} isMine
   */
  #open(cell, isMine) {
    if (isMine) burst(this.#place(cell), SHOWN_MS);
    else this.#timeline.after(TURN_MS, () => this.#catchLight(cell, 3));
    this.#turn(cell, this.#cover(cell));
    const timing = { delay: SHOWN_MS, duration: 420, easing: "ease-out" };
    find(".icon", this.cells[cell]).animate(POP, timing);
  }

  /**
   * @param {number} cell
   * @param {number} stars
   */
  #catchLight(cell, stars) {
    twinkle(this.#place(cell), 0, stars);
    const beam = make("i", "");
    const gleam = this.cells[cell].appendChild(make("i", "gleam", beam));
    const sweep = beam.animate(SWEEP, { duration: 520, easing: "ease-in-out" });
    sweep.onfinish = sweep.oncancel = () => gleam.remove();
  }

  /** @param {number} cell */
  #cover(cell) {
    return this.cells[cell].appendChild(make("i", "lid"));
  }

  /**
   * @param {number} cell
   * @param {HTMLElement | null} lid
   */
  #turn(cell, lid) {
    this.cells[cell].animate(TURN, TURN_MS);
    if (lid) playOnce(lid, LID, { duration: TURN_MS });
  }

  /**
   * What holds a cell, and stays still while it turns.
   * @param {number} cell
   */
  #place(cell) {
    return /** @type {HTMLElement} */ (this.cells[cell].parentElement);
  }

  /**
   * As a share of the board's diagonal.
   * @param {number} from
   * @param {number} to
   */
  #distance(from, to) {
    const { columns, cells } = this;
    const down = Math.floor(from / columns) - Math.floor(to / columns);
    const across = from % columns - to % columns;
    return Math.hypot(down, across) / Math.hypot(cells.length / columns - 1, columns - 1);
  }
}
