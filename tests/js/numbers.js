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

Deno.test("a prize is rounded down only where it has to be shortened", () => {
  const show = new Numbers(cases.find(({ language }) => language.code === "en").language);
  const examples = [
    ["134099/100000", 5, "×1.341"],
    ["134099/100000", 4, "×1.341"],
    ["134099/100000", 3, "×1.34"],
    ["5/3", 9, "×1.6667"],
    ["5/3", 3, "×1.66"],
    ["1009/10", 3, "×100"],
    ["1000", 3, ">999"],
    ["1/1000", 3, "<×0.01"],
    ["1/100000", 9, "<×0.0001"],
    ["0", 3, "×0"],
  ];
  for (const [value, digits, shown] of examples) {
    assert.equal(show.shortMultiplier(parseFraction(value), digits), shown);
  }
});
