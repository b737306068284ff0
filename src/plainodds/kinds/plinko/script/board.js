// The boards on a page, one for each mode. On the one on show, a ball follows the drawn bounces.

import { showMode } from "families/one_draw/script/modes.js";
import { find, findAll, set } from "web/script/dom.js";

/** @import { Draw } from "families/one_draw/script/rules.js" */

/** @typedef {[number, number]} Point In half slots to the right of the first peg, and rows down. */

const FRAME = { width: 300, height: 200 };
/** The points of one hop, and how hard the ball springs from a peg. */
const [STEPS, SPRING] = [6, 1.6];

/**
 * Where the ball meets each row, and then its slot.
 * @param {number[]} bounces
 * @returns {Point[]}
 */
function routeOf(bounces) {
  let x = 0;
  return [0, ...bounces].map((right, row) => [x += row && (right ? 1 : -1), row]);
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
    return times.map((
      t,
    ) => /** @type {Point} */ ([from + (to - from) * t, row + t * (t + SPRING * (t - 1))]));
  });
}

/**
 * The ball's picture is as large as the board's, so a percentage moves it at any size.
 * @param {HTMLElement} board
 * @param {Point} point
 */
function moveTo({ dataset: { across, down } }, [x, y]) {
  const [right, below] = [x * Number(across) / 2 / FRAME.width, y * Number(down) / FRAME.height];
  return `translate(${100 * right}%, ${100 * below}%)`;
}

/** @param {HTMLElement} scene */
export function plinkoStage(scene) {
  /** @type {Animation | undefined} */
  let fall;

  /** @param {number} mode */
  function reset(mode) {
    const board = find(".plinko", showMode(scene, mode));
    fall?.cancel();
    find(".here", board)?.classList.remove("here");
    find(".ball", board).style.transform = "";
    set(find(".route", board), "d", "");
    return board;
  }

  /**
   * @param {Draw} draw
   * @param {number} duration
   */
  function animate({ mode, result }, duration) {
    const [board, route] = [reset(mode), routeOf(result)];
    const transform = [route[0], ...hopsOf(route)].map((point) => moveTo(board, point));
    fall = find(".ball", board).animate({ transform }, { duration, fill: "forwards" });
  }

  /** @param {Draw} draw */
  function land({ mode, result, score }) {
    const [board, route] = [reset(mode), routeOf(result)];
    find(".ball", board).style.transform = moveTo(board, route[result.length]);
    set(find(".route", board), "d", `M${route.join(" ")}`);
    findAll("g", board)[score].classList.add("here");
  }
  return { reset, animate, land };
}
