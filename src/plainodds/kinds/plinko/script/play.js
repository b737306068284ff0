// The page of a Plinko game.

import { runDraws } from "families/one_draw/script/play.js";
import { part } from "web/script/dom.js";
import { page } from "web/script/page.js";
import { plinkoStage } from "./board.js";
import { plinkoRules } from "./rules.js";

/** @import { PlinkoData } from "./rules.js" */

runDraws(plinkoRules(/** @type {PlinkoData} */ (page.game.own)), () => plinkoStage(part("result")));
