// How a guide plays many rounds along the cells that its reader marked.

import { say } from "web/script/page.js";
import { secureBytes } from "web/script/rules/random.js";

/** @import { RandomBytes } from "web/script/rules/random.js" */

/**
 * @template {import("./round.js").Round} R
 * @param {{ start(mode: number, random: RandomBytes): R, open(round: R, cell: number): R }} game
 * @param {number} mode
 * @param {number[]} cells to open in order, before banking
 * @param {import("web/script/guide/returns.js").Prize} prize if all of them are safe
 * @returns {import("web/script/guide/run.js").Plan}
 */
export function following(game, mode, cells, prize) {
  function play() {
    let round = game.start(mode, secureBytes);
    for (const cell of cells) if (round.outcome === "playing") round = game.open(round, cell);
    return round.multiplier;
  }
  return { play, prizes: [prize], moves: say("run-path") };
}
