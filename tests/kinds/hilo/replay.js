// Plays the moves of reference.py. It also tries those that the rules forbid.

import assert from "node:assert/strict";
import { fractionText } from "web/script/rules/fraction.js";

export default function replay(compiled, { ticket, moves }, { HiLoGame }) {
  const game = new HiLoGame(compiled);
  let round = game.startOn(game.deal(BigInt(ticket)));
  assert.throws(() => game.bank(round), RangeError);
  assert.throws(() => game.guess(round, 2), RangeError);
  const states = [stateOf(round)];
  for (const move of moves) {
    round = move === "bank" ? game.bank(round) : game.guess(round, move);
    states.push(stateOf(round));
  }
  assert.throws(() => game.bank(round), RangeError);
  assert.throws(() => game.guess(round, 0), RangeError);
  return { board: round.board, states };
}

function stateOf({ outcome, multiplier, seen, offers }) {
  const prizes = offers.map(({ multiplier }) => multiplier && fractionText(multiplier));
  return [outcome, fractionText(multiplier), seen, prizes];
}
