// The guide's draw to try. It uses the game's own rules, and no coins.

import { part, write } from "web/script/dom.js";
import { runGuide } from "web/script/guide.js";
import { page } from "web/script/page.js";
import { secureBytes } from "web/script/rules/random.js";
import { prizesOf } from "./prizes.js";
import { OneDrawGame } from "./rules.js";
import { why } from "./why.js";

/** @import { Draw, DrawData, Rules } from "./rules.js" */

/**
 * @param {Rules} rules
 * @param {(scene: HTMLElement, draw: Draw) => string | void} render paints a draw, with its mode's
 *   own pick. It may return a sentence that leads to the score.
 */
export function tryDraws(rules, render) {
  const game = new OneDrawGame(/** @type {DrawData} */ (page.game.own), rules);

  /** @param {number} mode */
  function drawIn(mode) {
    const draw = game.draw(mode, secureBytes);
    const working = render(part("result"), draw) ?? "";
    write(part("trial"), `${working} ${why(draw)}`.trim(), `${draw.score}`);
    part("again").onclick = () => drawIn(mode);
  }
  runGuide(drawIn, (mode) => drawing(game, mode));
}

/**
 * How the guide plays many draws.
 * @param {OneDrawGame} game
 * @param {number} mode
 * @returns {import("web/script/guide/run.js").Plan}
 */
export function drawing(game, mode, pick = game.data.modes[mode].pick) {
  return {
    play: () => game.draw(mode, secureBytes, pick).multiplier,
    prizes: prizesOf(game.data.modes[mode], pick),
  };
}
