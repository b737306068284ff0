// The guide's roll to try.

import { data } from "formula/pieces.js";
import { tryFormulas } from "formula/trial.js";
import { diceRules } from "./rules.js";

tryFormulas(diceRules(data));
