// The guide's wheel to try.

import { tryDraws } from "families/one_draw/script/trial.js";
import { spotName } from "families/one_draw/together/script/words.js";
import { find } from "web/script/dom.js";
import { say } from "web/script/page.js";
import { names, rules } from "./pockets.js";
import { Wheel } from "./wheel.js";

tryDraws(rules, (scene, { mode, pick, result }) => {
  new Wheel(find(".wheel", scene)).land(result);
  const bet = spotName(pick.length ? { mode, pick } : { mode }, names);
  return say("tried", { bet, result: names.result(result) });
});
