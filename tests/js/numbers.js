import assert from "node:assert/strict";
import { Numbers } from "web/script/numbers.js";
import { fraction, parseFraction } from "web/script/rules/fraction.js";
import { grossReturn, wholeCoins } from "web/script/rules/wallet.js";

const cases = JSON.parse(Deno.readTextFileSync(Deno.env.get("CASES")));

Deno.test("a game's page shows numbers as its guide does", () => {
  for (const { language, value: text, ...expected } of cases) {
    const [show, value] = [new Numbers(language), parseFraction(text)];
    const paid = grossReturn(1, value);
    assert.deepEqual({
      whole: show.whole(value.top / value.bottom),
      multiplier: show.multiplier(value),
      percent: show.percent(value),
      chance: show.chance(fraction(value.top, value.top + value.bottom), 0),
      coins: show.coins(paid),
      net: show.net(paid - wholeCoins(20)),
    }, expected);
  }
});
