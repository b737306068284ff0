// The page of a card game with several bets on one deal.

import { data } from "families/one_draw/formula/script/pieces.js";
import { piecesStage } from "families/one_draw/together/script/pieces.js";
import { runTable } from "families/one_draw/together/script/play.js";
import { motion } from "../../script/motion.js";
import { cardsRules } from "../../script/rules.js";

runTable(cardsRules(data), piecesStage(motion));
