// The prizes along one way through a board: the player's own cells, and then always the safest.

import { renderLadder } from "families/steps/script/ladder.js";
import { watchSpareRoom } from "web/script/decoration/spare.js";
import { atMost } from "web/script/rules/fraction.js";

/** @import { MinesGame, Position } from "./rules.js" */

/** A large board takes long to count, so the page gets its turn this often. */
const SLICE_MS = 6;

export class Prizes {
  #isShown = false;
  /** @type {Position | undefined} */
  #position;
  /** @type {Position[]} after each step of the way on show */
  #way = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {MinesGame} game */
  constructor(game) {
    this.game = game;
    watchSpareRoom((isShown) => {
      this.#isShown = isShown;
      if (this.#position) this.render(this.#position);
    });
  }

  /** @param {Position} position */
  render(position) {
    this.#position = position;
    clearTimeout(this.#timer);
    if (this.#isShown) this.#timer = setTimeout(() => this.#walk(position, []));
  }

  /**
   * @param {Position} from where the player stands
   * @param {Position[]} way so far
   */
  #walk(from, way) {
    const { game } = this;
    const [opening, until] = [game.opening(from.mode), performance.now() + SLICE_MS];
    for (let last = way[way.length - 1] ?? opening; last.available.length;) {
      if (performance.now() > until) {
        this.#timer = setTimeout(() => this.#walk(from, way));
        return;
      }
      const opened = [...last.opened, from.opened[way.length] ?? safest(last)];
      const known = this.#way[way.length];
      const isKnown = known?.mode === from.mode && `${known.opened}` === `${opened}`;
      way.push(last = isKnown ? known : game.position(from.mode, opened));
    }
    this.#way = way;
    const rungs = way.map(({ multiplier, boardsLeft }) => {
      return { multiplier, chance: { top: boardsLeft, bottom: opening.boardsLeft } };
    });
    renderLadder(rungs, from.opened.length);
  }
}

/**
 * The first of the cells that are most likely to be safe.
 * @param {Position} position
 */
function safest({ available, cells }) {
  return available.reduce((best, cell) => {
    return atMost(cells[cell].safeChance, cells[best].safeChance) ? best : cell;
  });
}
