// The page of a game with formulas. A kind gives its rules, and how its pieces move.

import { Picks } from "../../script/picks.js";
import { runDraws } from "../../script/play.js";
import { describe, find, findAll, set } from "web/script/dom.js";
import { Grid } from "web/script/game/grid.js";
import { say } from "web/script/page.js";
import { data, makePlace, renderResult, working } from "./pieces.js";
import { PickSlider } from "./slider.js";

/** @import { Screen } from "web/script/game/screen.js" */
/** @import { After } from "../../script/play.js" */
/** @import { Draw, Rules } from "../../script/rules.js" */

/**
 * @typedef {object} Motion
 * @property {(places: HTMLElement[], duration: number, after: After) => void} animate
 *   It is not told the result, so it can neither give it away nor stage a near miss.
 * @property {(row: HTMLElement, draw: Draw) => void} [land] adds to the result, once it is on show
 */

const MOST_PICKS_IN_A_ROW = 10;

/**
 * @param {Rules} rules
 * @param {Motion} motion
 */
export function runFormulas(rules, motion) {
  const [scene, row] = [find(".scene"), find(".scene .row")];
  const buttons = findAll("[data-pick]").length || 1;
  const pickRows = Math.ceil(buttons / MOST_PICKS_IN_A_ROW);
  const pickColumns = Math.ceil(buttons / pickRows);
  scene.style.setProperty("--columns", `${data.columns}`);
  scene.style.setProperty("--rows", `${Math.ceil(data.length / data.columns)}`);
  scene.style.setProperty("--picks", `${pickColumns}`);
  scene.style.setProperty("--pick-rows", `${pickRows}`);
  scene.classList.toggle("sliding", Boolean(find(".slider")));
  // The tray takes the room that the mode's rule leaves.
  new ResizeObserver(([{ contentRect }]) => {
    scene.style.setProperty("--rule", `${contentRect.height}px`);
  }).observe(find(".rule"));

  runDraws(rules, (screen) => {
    return {
      picks: makePicks(screen, pickColumns),
      working,
      reset(mode) {
        row.replaceChildren(...Array.from({ length: data.length }, (_, at) => makePlace(mode, at)));
        describe(row, say("no-result"));
        scene.classList.toggle("picking", data.modes[mode].pick.length > 0);
        for (const rule of findAll("[data-rule]")) {
          set(rule, "aria-hidden", Number(rule.dataset.rule) !== mode);
        }
      },
      animate: (_, duration, after) => motion.animate(findAll(".place", row), duration, after),
      land(draw) {
        renderResult(row, draw);
        motion.land?.(row, draw);
      },
    };
  });
}

/**
 * @param {Screen} screen
 * @param {number} columns
 */
function makePicks(screen, columns) {
  if (find(".slider")) return new PickSlider(screen);
  if (!find("[data-pick]")) return undefined;
  const picks = new Picks(screen);
  new Grid(picks.buttons, columns);
  return picks;
}
