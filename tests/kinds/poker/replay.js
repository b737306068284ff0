// Plays the rounds of reference.py, and ranks the holds of each.

import assert from "node:assert/strict";
import { PayTable } from "kinds/poker/script/hands.js";
import { rankedHolds } from "kinds/poker/script/holds.js";
import { dealTicket, draw } from "kinds/poker/script/rules.js";
import { fractionText } from "web/script/rules/fraction.js";

export default function replay(compiled, { mode, ticket, held }) {
  const table = new PayTable(compiled, mode);
  const dealt = dealTicket(table, BigInt(ticket));
  const round = draw({ ...dealt, held });
  assert.throws(() => draw(round), RangeError);
  return {
    board: round.board,
    seen: round.seen,
    multiplier: fractionText(round.multiplier),
    holds: rankedHolds(table, dealt.seen).map(({ places, value }) => [places, fractionText(value)]),
  };
}
