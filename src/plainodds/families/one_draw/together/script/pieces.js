// The stage of dice or cards that are played at a table.

import { describe, find, findAll, make } from "web/script/dom.js";
import { say } from "web/script/page.js";
import {
  data,
  makePiece,
  makePlace,
  nameOf,
  numberName,
  reading,
  renderResult,
} from "../../formula/script/pieces.js";

/** @import { Motion } from "../../formula/script/play.js" */
/** @import { Draw } from "../../script/rules.js" */
/** @import { Stage } from "./play.js" */
/** @import { Names } from "./words.js" */

/** @type {Names} */
export const names = {
  pick: ({ pick }) => numberName(pick[0]),
  result: (result) => result.map(placed).join(", "),
  /** The pieces tell all else at a glance, but their total has to be added up. */
  remark({ result, bets }) {
    const readings = bets.flatMap(({ mode }) => data.formulas[mode].readings);
    return readings.some(([op]) => op === "total") ? reading(["total"], result, []) : "";
  },
};

/**
 * @param {number} value
 * @param {number} at
 */
function placed(value, at) {
  const [place, face] = [data.places?.[at], nameOf(value)];
  return place ? `${place}: ${face}` : face;
}

/**
 * No piece stands out, since each bet looks at them in its own way.
 * @param {number[]} result
 */
export function resultRow(result, row = make("div", "row")) {
  return renderResult(row, { mode: 1, result, pick: [], score: 0 });
}

/**
 * @param {Motion} motion
 * @returns {Stage}
 */
export function piecesStage(motion) {
  const [tray, row] = [find(".tray"), find(".tray .row")];
  new ResizeObserver(([{ contentRect: { width, height } }]) => {
    // The pieces stand in as many rows as lets them be largest.
    const rows = Math.max(1, Math.round(Math.sqrt(data.length * height / width)));
    tray.style.setProperty("--rows", `${rows}`);
    tray.style.setProperty("--columns", `${Math.ceil(data.length / rows)}`);
    tray.style.setProperty("--room", `${height - 14}px`);
  }).observe(tray);
  return {
    names,
    paint(button, { pick }) {
      if (!pick) return;
      const isFace = !data.numbers && data.names.length;
      button.append(isFace ? makePiece(pick[0]) : make("span", "", numberName(pick[0])));
    },
    reset() {
      row.replaceChildren(...Array.from({ length: data.length }, (_, at) => makePlace(1, at)));
      describe(row, say("no-result"));
    },
    animate: (_, duration, after) => motion.animate(findAll(".place", row), duration, after),
    land(result) {
      resultRow(result, row);
      // No one bet's score or prize stands for the round.
      motion.land?.(row, /** @type {Draw} */ ({ result }));
    },
  };
}
