// The guide's wheel to try.

import { tryDraws } from "one_draw/trial.js";
import { part } from "site/dom.js";
import { wheelRules } from "./rules.js";
import { data, wheelStage } from "./wheel.js";

const stage = wheelStage(part("result"));
tryDraws(wheelRules(data), (_, draw) => stage.land(draw));
