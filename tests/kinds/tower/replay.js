// Plays the moves of reference.py. It also tries those that the rules forbid.

import assert from "node:assert/strict";
import { fractionText } from "web/script/rules/fraction.js";
import { bank } from "families/steps/script/round.js";
import { TowerGame } from "kinds/tower/script/rules.js";

export default function replay(compiled, { mode, number, moves }) {
  const game = new TowerGame(compiled);
  let round = game.startOn(mode, BigInt(number));
  assert.throws(() => bank(round), RangeError);
  assert.throws(() => game.open(round, compiled.towers[mode].doors), RangeError);
  const states = moves.map((move) => {
    round = move === "bank" ? bank(round) : game.open(round, move);
    assert.throws(() => game.open(round, moves[0]), RangeError);
    return [round.outcome, fractionText(round.multiplier), round.position.states.join(" ")];
  });
  assert.throws(() => bank(round), RangeError);
  return { board: round.board, states };
}
