import assert from "node:assert/strict";
import { fractionText } from "site/rules/fraction.js";
import { COIN, credit, grossReturn } from "site/rules/wallet.js";
import { drawWord, fold } from "../../src/plainodds/kinds/word/script/rules.js";

const cases = JSON.parse(Deno.readTextFileSync(Deno.env.get("CASES")));
const lyndonFold = cases[0].game.own;
const bytes = [...Array(256).keys()];

Deno.test("every word folds and pays as in Python", () => {
  for (const { game, draws } of cases) {
    for (const [mode, word, ...expected] of draws) {
      const { factors, score, multiplier } = fold(game.own, mode, word);
      assert.deepEqual([factors, score, fractionText(multiplier)], expected);
    }
  }
});

Deno.test("each byte draws its own word", () => {
  const words = bytes.map((byte) => drawWord(lyndonFold, 1, () => Uint8Array.of(byte)).word);
  assert.deepEqual(words.map((word) => parseInt(word, 2)), bytes);
});

Deno.test("all words at stake 10 return 96% to 15 places, carry included", () => {
  for (const mode of [1, 2, 3]) {
    let wallet = { balance: 0n, carry: 0n };
    for (const byte of bytes) {
      const { multiplier } = drawWord(lyndonFold, mode, () => Uint8Array.of(byte));
      wallet = credit(wallet, grossReturn(10, multiplier));
    }
    const excess = wallet.balance * COIN + wallet.carry - 2560n * COIN * 96n / 100n;
    assert.ok(excess >= 0n && excess < 1000n, `${excess}`);
  }
});
