// A draw in words: its score, and the way from that to its multiplier.

import { page, say, show } from "web/script/page.js";
import { fraction, parseFraction } from "web/script/rules/fraction.js";
import { prizesOf } from "./prizes.js";

/** @import { Draw, DrawData } from "./rules.js" */

export const data = /** @type {DrawData} */ (page.game.compiled);

/**
 * As in "Full house" or "3 hits".
 * @param {number} mode
 * @param {number} score
 */
export function scoreName(mode, score) {
  return data.modes[mode].names?.[score] ?? scoresText(mode, [score]);
}

/**
 * As in "0–2, 5 hits".
 * @param {number} mode
 * @param {number[]} scores in rising order
 */
export function scoresText(mode, scores) {
  const parts = scores.map((score, at) => {
    const isInRun = scores[at - 1] === score - 1;
    if (isInRun && scores[at + 1] === score + 1) return "";
    return (isInRun ? "–" : at ? ", " : "") + show.whole(score);
  });
  const { unit } = data.modes[mode];
  const key = unit ? `score-${unit}` : "score";
  // Several scores are a plural, even if they are 0 and 1.
  return say(key, { score: parts.join(""), count: Math.max(...scores) + scores.length - 1 });
}

/** @param {Draw} draw */
export function why(draw) {
  const { formula } = data.modes[draw.mode];
  const [count, multiplier] = [draw.score, show.multiplier(draw.multiplier)];
  if (!formula) return whyListed(draw);

  const { power, mean, rtp } = formula;
  const [raised, unit] = [BigInt(count) ** BigInt(power), parseFraction(formula.unit)];
  const exact = show.multiplier(fraction(raised * unit.top, unit.bottom));
  const sum = say("why-sum", { raised, mean, rtp, exact });
  const paid = exact === multiplier ? sum : say("why-cut", { sum, multiplier });
  // No power changes a score of 0, which has a sentence of its own.
  return `${say(`why-${count ? power : 0}`, { score: count, count, raised })}\n${paid}`;
}

/**
 * The chance is that of the prize, which several scores may share.
 * @param {Draw} draw
 */
function whyListed({ mode, pick, score, multiplier }) {
  const prizes = prizesOf(data.modes[mode], pick);
  const [{ name, chance }] = prizes.filter(({ scores }) => scores.includes(score));
  const [paying, nothing] = name ? ["why-named", "why-named-nothing"] : ["why", "why-nothing"];
  return say(multiplier.top ? paying : nothing, {
    score: name ?? score,
    count: score,
    multiplier: show.multiplier(multiplier),
    chance: show.chance(chance, 2),
  });
}
