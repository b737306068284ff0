// The guide's roll to try.

import { data } from "families/one_draw/formula/script/pieces.js";
import { tryFormulas } from "families/one_draw/formula/script/trial.js";
import { diceRules } from "./rules.js";

tryFormulas(diceRules(data));
