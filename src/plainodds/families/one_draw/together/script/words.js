// Bets and what they paid, in words.

import { page, say, show } from "web/script/page.js";
import { grossReturn } from "web/script/rules/wallet.js";
import { prizesOf } from "../../script/prizes.js";

/** @import { DrawData } from "../../script/rules.js" */
/** @import { Round, Spot } from "./rules.js" */

/**
 * @typedef {object} Names What a kind calls things.
 * @property {(spot: Required<Spot>) => string} pick
 * @property {(result: number[]) => string} result
 * @property {(round: Round) => string} [remark] a sentence on what its bets see in the result
 */

export const data =
  /** @type {DrawData & { picks: Record<number, number[]> }} */ (page.game.compiled);
/** So many prizes, or bets that paid, fit the page's message. */
const MOST_NAMED = 3;

/**
 * As in "Red" or "Straight 17".
 * @param {Spot} spot
 * @param {Names} names
 */
export function spotName({ mode, pick }, names) {
  const bet = page.game.modeNames[mode];
  return pick ? say("spot", { bet, pick: names.pick({ mode, pick }) }) : bet;
}

/**
 * Each different multiplier that a spot pays, with its chance. The largest comes first.
 * @param {Spot} spot
 */
export function prizesOn({ mode, pick = [] }) {
  const unnamed = { ...data.modes[mode], names: {} };
  return prizesOf(unnamed, pick).filter(({ multiplier }) => multiplier.top);
}

/** As in "×2 (46.27%), ×0.5 (7.47%)". @param {Spot} spot */
export function prizesText(spot) {
  const prizes = prizesOn(spot).map(({ multiplier, chance }) =>
    `${show.multiplier(multiplier)} (${show.chance(chance, 2)})`
  );
  if (prizes.length > MOST_NAMED) prizes.splice(1, prizes.length - 2, "…");
  return prizes.join(", ") || show.multiplier({ top: 0n, bottom: 1n });
}

/**
 * A bet only "pays": whether the round was won goes by the whole stake.
 * @param {Round} round
 * @param {Names} names
 */
export function why(round, names) {
  const { result, bets } = round;
  const paying = bets.filter(({ multiplier }) => multiplier.top);
  const lines = [say("why-result", { result: names.result(result) }), names.remark?.(round)];
  if (paying.length >= MOST_NAMED) {
    lines.push(say("why-many", { count: paying.length, bets: bets.length }));
  } else if (paying.length) {
    for (const bet of paying) {
      // The rest of the message gives the coins of a bet that is the whole stake.
      const paid = bets.length > 1
        ? show.coins(grossReturn(bet.coins, bet.multiplier))
        : show.multiplier(bet.multiplier);
      lines.push(say("why-bet", { bet: spotName(bet, names), paid }));
    }
  } else lines.push(say("why-no-bet"));
  return lines.filter(Boolean).join(" ");
}
