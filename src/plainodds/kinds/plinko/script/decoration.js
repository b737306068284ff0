// What adorns a ball's fall: each peg flinches and ticks when the ball strikes it, and no sooner.

import { find, make } from "web/script/dom.js";
import { offsetOf, routeOf, WIDTH } from "./board.js";

/** @import { After } from "families/one_draw/script/play.js" */
/** @import { Draw } from "families/one_draw/script/rules.js" */
/** @import { Point } from "./board.js" */

/** @type {import("web/script/game/decorating.js").Decorate} */
export function decorate(_, sound) {
  /**
   * @param {Draw} draw
   * @param {number} duration
   * @param {After} after
   */
  function strikePegs({ mode, result }, duration, after) {
    const board = find(`[data-of-mode="${mode}"] .plinko`);
    for (const [row, peg] of routeOf(result).slice(0, -1).entries()) {
      after(duration * row / result.length, () => {
        flinch(board, peg);
        sound("tick");
      });
    }
  }
  return { strikePegs };
}

/**
 * A row of pegs is one path, so a copy of this one lies over it for as long as it moves.
 * @param {HTMLElement} board
 * @param {Point} peg
 */
function flinch(board, peg) {
  const [right, below] = offsetOf(board, peg);
  const copy = make("i", "struck");
  copy.style.left = `${50 + right}%`;
  copy.style.top = `${below}%`;
  copy.style.setProperty("--ball", `${Number(board.dataset.ball) / WIDTH}`);
  copy.onanimationend = () => copy.remove();
  find(".ball", board).before(copy);
}
