// The page of a wheel.

import { runDraws } from "families/one_draw/script/play.js";
import { part } from "web/script/dom.js";
import { say, show } from "web/script/page.js";
import { wheelRules } from "./rules.js";
import { data, wheelStage } from "./wheel.js";

/**
 * Where a prize comes from its segment's number, that number says more than a count would.
 * @param {number} mode
 * @param {number[]} segments those that pay one prize
 */
function label(mode, segments) {
  if (data.modes[mode].formula) return segments.map((number) => show.whole(number)).join(", ");
  return say("segments", { count: segments.length });
}

runDraws(wheelRules(data), (screen) => {
  return { ...wheelStage(part("result"), screen.decoration), label };
});
