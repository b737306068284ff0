// The guide's wheel to try.

import { tryDraws } from "families/one_draw/script/trial.js";
import { spotName } from "families/one_draw/together/script/words.js";
import { find, findAll, write } from "web/script/dom.js";
import { say } from "web/script/page.js";
import { names, rules } from "./pockets.js";
import { Wheel } from "./wheel.js";

// A pick such as 1720 means nothing to a player, who knows that spot as "17, 20".
for (const list of findAll("[data-picks]")) {
  for (const option of findAll("option", list)) {
    const pick = [Number(option.getAttribute("value"))];
    write(option, names.pick({ mode: Number(list.dataset.picks), pick }));
  }
}

tryDraws(rules, (scene, { mode, pick, result }) => {
  new Wheel(find(".wheel", scene)).land(result);
  const bet = spotName(pick.length ? { mode, pick } : { mode }, names);
  return say("tried", { bet, result: names.result(result) });
});
