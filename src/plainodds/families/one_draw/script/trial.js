// The guide's draw to try. It uses the game's own rules, and no coins.

import { find, findAll, part, write } from "web/script/dom.js";
import { runGuide } from "web/script/guide.js";
import { clearRun } from "web/script/guide/run.js";
import { page, say } from "web/script/page.js";
import { secureBytes } from "web/script/rules/random.js";
import { editPrizes } from "./prize-editor.js";
import { prizesOf } from "./prizes.js";
import { OneDrawGame } from "./rules.js";
import { why } from "./why.js";

/** @import { Draw, DrawData, Rules } from "./rules.js" */

/**
 * @param {Rules} rules
 * @param {(scene: HTMLElement, draw: Draw) => string | void} render paints a draw. It may return a
 *   sentence that leads to the score.
 */
export function tryDraws(rules, render) {
  const game = new OneDrawGame(/** @type {DrawData} */ (page.game.compiled), rules);

  /**
   * @param {number} mode
   * @param {number[]} pick
   */
  function drawWith(mode, pick) {
    const draw = game.draw(mode, secureBytes, pick);
    const working = render(part("result"), draw) ?? "";
    write(part("trial"), `${working} ${why(draw)}`.trim(), `${draw.score}`);
    part("again").onclick = () => drawWith(mode, pick);
  }
  runDrawGuide(game, drawWith);
}

/**
 * Wires what every guide of the family has: the pick, the run of many draws, and the prizes to edit.
 * @param {OneDrawGame} game
 * @param {(mode: number, pick: number[]) => void} restart starts the kind's trial afresh
 */
export function runDrawGuide(game, restart) {
  const labels = findAll("[data-picks]");
  /** @param {number} mode */
  const listOf = (mode) => /** @type {HTMLSelectElement | null} */ (part(`picks-${mode}`));
  /** @param {number} mode */
  const pickIn = (mode) => listOf(mode)?.value.split(",").map(Number) ?? game.data.modes[mode].pick;

  /** @param {number} mode */
  function choose(mode) {
    for (const label of labels) label.hidden = label.dataset.picks !== `${mode}`;
    clearRun();
    editPrizes(game.data.modes[mode], pickIn(mode));
    restart(mode, pickIn(mode));
  }
  for (const label of labels) {
    find("select", label).onchange = () => choose(Number(label.dataset.picks));
  }

  runGuide(choose, (mode) => {
    const [pick, name] = [pickIn(mode), listOf(mode)?.selectedOptions[0].text];
    return { ...drawing(game, mode, pick), moves: name && say("run-pick", { pick: name }) };
  });
}

/**
 * How the guide plays many draws.
 * @param {OneDrawGame} game
 * @param {number} mode
 * @param {number[]} pick
 * @returns {import("web/script/guide/run.js").Plan}
 */
function drawing(game, mode, pick) {
  return {
    play: () => game.draw(mode, secureBytes, pick).multiplier,
    prizes: prizesOf(game.data.modes[mode], pick),
  };
}
