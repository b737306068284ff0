import assert from "node:assert/strict";
import { parseFraction } from "web/script/rules/fraction.js";
import * as wallets from "web/script/rules/wallet.js";
import { TERMS } from "./fakes/browser.js";

const cases = JSON.parse(Deno.readTextFileSync(Deno.env.get("CASES")));

Deno.test("a long sequence of rounds and refills matches Python", () => {
  for (const { terms, steps } of cases) {
    let wallet = wallets.newWallet(terms);
    assert.ok(steps.some(([stake]) => stake === null));
    for (const [stake, multiplier, ...after] of steps) {
      assert.equal(wallets.canRefill(wallet, terms), stake === null);
      if (stake === null) wallet = wallets.refill(wallet, terms);
      else {
        const paid = wallets.grossReturn(stake, parseFraction(multiplier));
        wallet = wallets.credit(wallets.take(wallet, stake), paid);
      }
      assert.deepEqual([Number(wallet.balance), wallets.amountText(wallet.carry)], after);
    }
  }
});

Deno.test("a stake needs whole coins, and a refill a balance below 10", () => {
  assert.throws(() => wallets.take({ balance: 19n, carry: wallets.COIN - 1n }, 20), RangeError);
  assert.throws(() => wallets.refill({ balance: 10n, carry: 0n }, TERMS), RangeError);
});
