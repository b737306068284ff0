// The boards on a page, one for each mode. On the one on show, a ball follows the drawn bounces.

import { showMode } from "families/one_draw/script/modes.js";
import { find, findAll, set } from "web/script/dom.js";

/** @import { After } from "families/one_draw/script/play.js" */
/** @import { Draw } from "families/one_draw/script/rules.js" */
/** @import { Decoration } from "web/script/game/decorating.js" */

/** @typedef {[number, number]} Point In half slots to the right of the first peg, and rows down. */

/** In the units of a board's measures. */
export const WIDTH = 300;
/** The points of one hop, and how hard the ball springs from a peg. */
const [STEPS, SPRING] = [6, 1.6];

/**
 * Where the ball meets each row, and then its slot.
 * @param {number[]} bounces
 * @returns {Point[]}
 */
export function routeOf(bounces) {
  /** @type {Point[]} */
  const route = [[0, 0]];
  for (const [row, right] of bounces.entries()) {
    route.push([route[row][0] + (right ? 1 : -1), row + 1]);
  }
  return route;
}

/**
 * The route as parabolas, at even times.
 * @param {Point[]} route
 * @returns {Point[]}
 */
function hopsOf(route) {
  const times = Array.from({ length: STEPS }, (_, step) => (step + 1) / STEPS);
  return route.slice(1).flatMap(([to], row) => {
    const [from] = route[row];
    return times.map((time) => {
      const fallen = time * (time + SPRING * (time - 1));
      return /** @type {Point} */ ([from + (to - from) * time, row + fallen]);
    });
  });
}

/**
 * How far a point is from the ball's start, in percent of the field's width and height.
 * @param {HTMLElement} board
 * @param {Point} point
 */
export function offsetOf(board, [x, y]) {
  const rows = find(".pegs", board).childElementCount;
  return [50 * x * Number(board.dataset.across) / WIDTH, 100 * y / rows];
}

/**
 * The ball's picture is as large as the field, so a percentage moves it at any size.
 * @param {HTMLElement} board
 * @param {Point} point
 */
function moveTo(board, point) {
  const [right, below] = offsetOf(board, point);
  return `translate(${right}%, ${below}%)`;
}

/**
 * @param {HTMLElement} scene
 * @param {Decoration} decoration
 */
export function plinkoStage(scene, decoration = {}) {
  /** @type {Animation | undefined} */
  let fall;

  /** @param {number} mode */
  function reset(mode) {
    const board = find(".plinko", showMode(scene, mode));
    fall?.cancel();
    board.classList.remove("landed");
    find(".here", board)?.classList.remove("here");
    find(".ball", board).style.transform = "";
    set(find(".route", board), "d", "");
    return board;
  }

  /**
   * @param {Draw} draw
   * @param {number} duration
   * @param {After} after
   */
  function animate(draw, duration, after) {
    const [board, route] = [reset(draw.mode), routeOf(draw.result)];
    const transform = [route[0], ...hopsOf(route)].map((point) => moveTo(board, point));
    fall = find(".ball", board).animate({ transform }, { duration, fill: "forwards" });
    decoration.strikePegs?.(draw, duration, after);
  }

  /** @param {Draw} draw */
  function land({ mode, result, score }) {
    const [board, route] = [reset(mode), routeOf(result)];
    find(".ball", board).style.transform = moveTo(board, route[result.length]);
    set(find(".route", board), "d", `M${route.join(" ")}`);
    findAll(".slot", board)[score].classList.add("here");
    board.classList.add("landed");
  }
  return { reset, animate, land };
}
