// The page of a Plinko game.

import { runDraws } from "one_draw/play.js";
import { part } from "site/dom.js";
import { page } from "site/page.js";
import { plinkoStage } from "./board.js";
import { plinkoRules } from "./rules.js";

/** @import { PlinkoData } from "./rules.js" */

runDraws(plinkoRules(/** @type {PlinkoData} */ (page.game.own)), () => plinkoStage(part("result")));
