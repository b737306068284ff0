// A ball in the history.

import { drawnHistory } from "families/one_draw/script/history.js";
import { make } from "web/script/dom.js";
import { say } from "web/script/page.js";

export const open = drawnHistory(function* ({ result }) {
  const bounces = result.map((right) => say(right ? "right" : "left")).join(", ");
  yield make("p", "", say("bounces", { bounces }));
});
