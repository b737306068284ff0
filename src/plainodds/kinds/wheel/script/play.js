// The page of a wheel.

import { runDraws } from "one_draw/play.js";
import { part } from "site/dom.js";
import { wheelRules } from "./rules.js";
import { data, wheelStage } from "./wheel.js";

runDraws(wheelRules(data), () => wheelStage(part("result")));
