// The page of a card game.

import { data } from "families/one_draw/formula/script/pieces.js";
import { runFormulas } from "families/one_draw/formula/script/play.js";
import { motion } from "./motion.js";
import { cardsRules } from "./rules.js";

runFormulas(cardsRules(data), motion);
