// The page of a wheel.

import { runDraws } from "families/one_draw/script/play.js";
import { part } from "web/script/dom.js";
import { wheelRules } from "./rules.js";
import { data, wheelStage } from "./wheel.js";

runDraws(wheelRules(data), () => wheelStage(part("result")));
