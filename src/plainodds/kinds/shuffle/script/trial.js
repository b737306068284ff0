// The guide's deal to try.

import { data } from "formula/pieces.js";
import { tryFormulas } from "formula/trial.js";
import { shuffleRules } from "./rules.js";

tryFormulas(shuffleRules(data));
