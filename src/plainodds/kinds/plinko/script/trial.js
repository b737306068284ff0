// The guide's board to try.

import { tryDraws } from "one_draw/trial.js";
import { part } from "site/dom.js";
import { page } from "site/page.js";
import { plinkoStage } from "./board.js";
import { plinkoRules } from "./rules.js";

/** @import { PlinkoData } from "./rules.js" */

const stage = plinkoStage(part("result"));
tryDraws(plinkoRules(/** @type {PlinkoData} */ (page.game.own)), (_, draw) => stage.land(draw));
