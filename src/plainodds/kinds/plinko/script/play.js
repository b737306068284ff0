// The page of a Plinko game.

import { runDraws } from "families/one_draw/script/play.js";
import { part } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { plinkoStage } from "./board.js";
import { plinkoRules } from "./rules.js";

/** @import { PlinkoData } from "./rules.js" */

/**
 * @param {number} _ the mode
 * @param {number[]} slots those that pay one prize
 */
function label(_, slots) {
  const numbers = slots.map((slot) => show.whole(slot)).join(", ");
  return say("slots", { numbers, count: slots.length });
}

const rules = plinkoRules(/** @type {PlinkoData} */ (page.game.compiled));
runDraws(rules, ({ decoration }) => ({ ...plinkoStage(part("result"), decoration), label }));
