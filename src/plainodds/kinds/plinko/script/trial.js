// The guide's board to try.

import { tryDraws } from "families/one_draw/script/trial.js";
import { part } from "web/script/dom.js";
import { page } from "web/script/page.js";
import { plinkoStage } from "./board.js";
import { plinkoRules } from "./rules.js";

/** @import { PlinkoData } from "./rules.js" */

const stage = plinkoStage(part("result"));
tryDraws(
  plinkoRules(/** @type {PlinkoData} */ (page.game.compiled)),
  (_, draw) => stage.land(draw),
);
