// The guide's deal to try.

import { data } from "families/one_draw/formula/script/pieces.js";
import { tryFormulas } from "families/one_draw/formula/script/trial.js";
import { cardsRules } from "./rules.js";

tryFormulas(cardsRules(data));
