// Plays the moves of reference.py. It also tries those that the rules forbid.

import assert from "node:assert/strict";
import { fractionText, ZERO } from "web/script/rules/fraction.js";
import { bank } from "families/steps/script/round.js";
import { MinesGame } from "kinds/mines/script/rules.js";

function state({ outcome, multiplier, position }) {
  const cells = position.cells.map((cell) =>
    [cell.state, fractionText(cell.safeChance), fractionText(cell.multiplier ?? ZERO)].join(":")
  );
  const boardsLeft = `${position.boardsLeft}`;
  return { outcome, multiplier: fractionText(multiplier), boardsLeft, cells: cells.join(" ") };
}

let game;

export default function replay(compiled, { mode, number, moves }) {
  game ??= new MinesGame(compiled);
  let round = game.startOn(mode, BigInt(number));
  assert.throws(() => bank(round), RangeError);
  const states = moves.map((move) => {
    round = move === "bank" ? bank(round) : game.open(round, move);
    assert.throws(() => game.open(round, moves[0]), RangeError);
    return state(round);
  });
  assert.throws(() => bank(round), RangeError);
  return { board: round.board, states };
}
