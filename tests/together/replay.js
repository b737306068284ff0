// Settles a set of bets on one ticket.

import { OneDrawGame } from "families/one_draw/script/rules.js";
import { betsOf, profitChance, settle } from "families/one_draw/together/script/rules.js";
import { fractionText } from "web/script/rules/fraction.js";

export default function replay(compiled, { kind, ticket, bets: given }, script) {
  const game = new OneDrawGame(compiled, script[`${kind}Rules`](compiled));
  const bets = betsOf(given.map(([mode, pick, coins]) => ({ mode, pick, coins })));
  return [settle(game, bets, BigInt(ticket)).multiplier, profitChance(game, bets)].map(
    fractionText,
  );
}
