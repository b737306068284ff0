// The guide's wheel to try.

import { tryDraws } from "families/one_draw/script/trial.js";
import { part } from "web/script/dom.js";
import { wheelRules } from "./rules.js";
import { data, wheelStage } from "./wheel.js";

const stage = wheelStage(part("result"));
tryDraws(wheelRules(data), (_, draw) => stage.land(draw));
