import assert from "node:assert/strict";
import { randomBelow } from "web/script/rules/random.js";

/** How often each outcome comes when every value of the bytes is fed in once. */
function tally(limit, width) {
  const counts = Array(limit).fill(0);
  const spent = new Error();
  let next = 0;
  function feed(count) {
    assert.equal(count, width);
    if (next === 256 ** width) throw spent;
    return Uint8Array.of(next >> 8, next++ & 255).slice(-width);
  }
  assert.throws(() => {
    for (;;) counts[randomBelow(BigInt(limit), feed)]++;
  }, (error) => error === spent);
  return counts;
}

Deno.test("every byte gives equal counts for 15 outcomes, and the excess is rejected", () => {
  assert.deepEqual(tally(15, 1), Array(15).fill(16));
});

Deno.test("two bytes give equal counts for 2508 boards", () => {
  assert.deepEqual(tally(2508, 2), Array(2508).fill(16));
});

Deno.test("a count past 2^53 keeps its low bits", () => {
  const bytes = Uint8Array.of(16, 0, 0, 0, 0, 0, 0, 1);
  assert.equal(randomBelow(2n ** 60n + 2n, () => bytes), 2n ** 60n + 1n);
});
