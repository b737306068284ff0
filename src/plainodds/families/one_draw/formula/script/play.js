// The page of a game with formulas. A kind gives its rules, and how its pieces move.

import { Picks } from "../../script/picks.js";
import { runDraws } from "../../script/play.js";
import { describe, find, findAll, make, set } from "web/script/dom.js";
import { Grid } from "web/script/game/grid.js";
import { say } from "web/script/page.js";
import { data, plainPiece, renderResult, working } from "./pieces.js";

/** @import { Rules } from "../../script/rules.js" */

const MOST_PICKS_IN_A_ROW = 10;

/**
 * @param {Rules} rules
 * @param {(places: HTMLElement[], duration: number) => void} animate
 *   It is not told the result, so it can neither give it away nor stage a near miss.
 */
export function runFormulas(rules, animate) {
  const [scene, row] = [find(".scene"), find(".scene .row")];
  const pickColumns = Math.min(data.top, MOST_PICKS_IN_A_ROW);
  scene.style.setProperty("--columns", `${data.columns}`);
  scene.style.setProperty("--rows", `${Math.ceil(data.length / data.columns)}`);
  scene.style.setProperty("--picks", `${pickColumns}`);

  runDraws(rules, (screen) => {
    const picks = find("[data-pick]") ? new Picks(screen) : undefined;
    if (picks) new Grid(picks.buttons, pickColumns);
    return {
      picks,
      working,
      reset(mode) {
        const blank = () => make("span", "place", plainPiece());
        row.replaceChildren(...Array.from({ length: data.length }, blank));
        describe(row, say("no-result"));
        for (const rule of findAll("[data-rule]")) {
          set(rule, "aria-hidden", Number(rule.dataset.rule) !== mode);
        }
      },
      animate: (_, duration) => animate(findAll(".place", row), duration),
      land: (draw) => renderResult(row, draw),
    };
  });
}
