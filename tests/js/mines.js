import assert from "node:assert/strict";
import { fractionText, ZERO } from "site/rules/fraction.js";
import { MinesGame } from "../../src/plainodds/kinds/mines/script/rules.js";

const cases = JSON.parse(Deno.readTextFileSync(Deno.env.get("CASES")));

function state({ outcome, multiplier, position }) {
  const cells = position.cells.map((cell) =>
    [cell.state, fractionText(cell.safeChance), fractionText(cell.multiplier ?? ZERO)].join(":")
  );
  const boardsLeft = `${position.boardsLeft}`;
  return { outcome, multiplier: fractionText(multiplier), boardsLeft, cells: cells.join(" ") };
}

for (const { game: data, rounds } of cases) {
  const game = new MinesGame(data.own);

  Deno.test(`${data.name}: every state is the one that Python gives`, () => {
    for (const { mode, number, board, steps } of rounds) {
      let round = game.startOn(mode, BigInt(number));
      assert.deepEqual(round.board, board);
      for (const { move, ...expected } of steps) {
        round = move === "bank" ? game.bank(round) : game.open(round, move);
        assert.deepEqual(state(round), expected);
      }
      assert.throws(() => game.bank(round), RangeError);
    }
  });

  Deno.test(`${data.name}: each number is a different board`, () => {
    const numbers = new Set(rounds.map(({ mode, number }) => `${mode}:${number}`));
    const boards = rounds.map(({ mode, number }) => `${game.startOn(mode, BigInt(number)).board}`);
    assert.equal(new Set(boards).size, numbers.size);
  });
}

Deno.test("a round cannot bank before a safe cell, or open one twice", () => {
  const game = new MinesGame(cases[0].game.own);
  const round = game.startOn(3, 0n);
  assert.throws(() => game.bank(round), RangeError);
  assert.throws(() => game.open(game.open(round, 0), 0), RangeError);
});
