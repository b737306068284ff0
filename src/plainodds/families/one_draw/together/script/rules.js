// Several bets on one draw: one ticket, one result, and one multiplier of the whole stake.

import { fraction, ZERO } from "web/script/rules/fraction.js";
import { randomBelow } from "web/script/rules/random.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */
/** @import { OneDrawGame } from "../../script/rules.js" */

/** @typedef {{ mode: number, pick?: number[] }} Spot */
/** @typedef {Spot & { coins: number }} Bet */
/** @typedef {Bet & { score: number, multiplier: Fraction }} Settled */
/** @typedef {{ result: number[], bets: Settled[], multiplier: Fraction }} Round */

/** As `--bet` takes it. @param {Spot} spot */
export function spotKey({ mode, pick = [] }) {
  return [mode, ...pick].join(":");
}

/** @param {Bet[]} bets */
export function stakeOf(bets) {
  return bets.reduce((stake, { coins }) => stake + coins, 0);
}

/**
 * One bet for each spot that has chips, in the order of the modes and picks.
 * @param {Bet[]} chips
 */
export function betsOf(chips) {
  /** @type {Record<string, Bet>} */
  const bets = {};
  for (const chip of chips) (bets[spotKey(chip)] ??= { ...chip, coins: 0 }).coins += chip.coins;
  return Object.values(bets).sort((a, b) => a.mode - b.mode || Number(a.pick) - Number(b.pick));
}

/**
 * @param {OneDrawGame} game
 * @param {Bet[]} bets
 * @param {RandomBytes} randomBytes
 */
export function drawFor(game, bets, randomBytes) {
  return settle(game, bets, randomBelow(ticketsOf(game), randomBytes));
}

/**
 * @param {OneDrawGame} game
 * @param {Bet[]} bets
 * @param {bigint} ticket
 * @returns {Round}
 */
export function settle(game, bets, ticket) {
  const result = game.rules.result(bets[0].mode, ticket);
  let back = ZERO;
  const settled = bets.map((bet) => {
    const { score, multiplier } = game.settle(bet.mode, result, bet.pick ?? []);
    const top = back.top * multiplier.bottom + BigInt(bet.coins) * multiplier.top * back.bottom;
    back = fraction(top, back.bottom * multiplier.bottom);
    return { ...bet, score, multiplier };
  });
  const multiplier = fraction(back.top, back.bottom * BigInt(stakeOf(bets)));
  return { result, bets: settled, multiplier };
}

/** Every mode has the same. @param {OneDrawGame} game */
export function ticketsOf(game) {
  return BigInt(game.data.modes[1].tickets);
}

/**
 * The chance that the bets bring back more than their whole stake. It plays every ticket.
 * @param {OneDrawGame} game
 * @param {Bet[]} bets
 */
export function profitChance(game, bets) {
  let ways = 0n;
  for (let ticket = 0n; ticket < ticketsOf(game); ticket++) {
    const { top, bottom } = settle(game, bets, ticket).multiplier;
    if (top > bottom) ways++;
  }
  return fraction(ways, ticketsOf(game));
}
