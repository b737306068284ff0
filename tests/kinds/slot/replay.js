// Draws a slot's round as the page does, from random bytes that spell the given tickets.

import { drawRound } from "kinds/slot/script/rules.js";
import { fractionText } from "web/script/rules/fraction.js";

/** A test may send a game of its own with each round, to play many games in one process. */
export default function replay(compiled, { game = compiled, mode, tickets }) {
  const waiting = tickets.map(BigInt).reverse();
  const round = drawRound(game, mode, (count) => {
    const ticket = waiting.pop();
    return Uint8Array.from({ length: count }, (_, at) => {
      return Number(ticket >> BigInt(8 * (count - 1 - at)) & 255n);
    });
  });
  const spins = round.spins.map(({ stops, window, wins, units }) => {
    const prizes = wins.map((win) => win.units).filter(Boolean).sort((a, b) => a - b);
    return { stops, window, prizes, units };
  });
  return { spins, multiplier: fractionText(round.multiplier) };
}
