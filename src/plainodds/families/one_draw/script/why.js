// A draw in words: from its score to its multiplier.

import { page, say, show } from "web/script/page.js";
import { fraction, parseFraction } from "web/script/rules/fraction.js";

/** @import { Draw, DrawData } from "./rules.js" */

const { modes } = /** @type {DrawData} */ (page.game.own);

/**
 * @param {number} mode
 * @param {number} score
 */
export function scoreName(mode, score) {
  return modes[mode]?.names?.[score] ?? show.whole(score);
}

/** @param {Draw} draw */
export function why(draw) {
  const { formula } = modes[draw.mode];
  const [score, multiplier] = [scoreName(draw.mode, draw.score), show.multiplier(draw.multiplier)];
  if (!formula) return say("why", { score, multiplier, chance: show.chance(draw.chance, 2) });

  const { power, mean, rtp } = formula;
  const [raised, unit] = [BigInt(draw.score) ** BigInt(power), parseFraction(formula.unit)];
  const exact = show.multiplier(fraction(raised * unit.top, unit.bottom));
  const sum = say("why-sum", { raised, mean, rtp, exact });
  const paid = exact === multiplier ? sum : say("why-cut", { sum, multiplier });
  return `${say(`why-${power}`, { score, raised })}\n${paid}`;
}
