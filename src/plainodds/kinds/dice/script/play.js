// The page of a dice game.

import { data } from "families/one_draw/formula/script/pieces.js";
import { runFormulas } from "families/one_draw/formula/script/play.js";
import { motion } from "./motion.js";
import { diceRules } from "./rules.js";

runFormulas(diceRules(data), motion);
