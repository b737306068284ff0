// The page of a dice game with several bets on one roll.

import { data } from "families/one_draw/formula/script/pieces.js";
import { piecesStage } from "families/one_draw/together/script/pieces.js";
import { runTable } from "families/one_draw/together/script/play.js";
import { motion } from "../../script/motion.js";
import { diceRules } from "../../script/rules.js";

runTable(diceRules(data), piecesStage(motion));
