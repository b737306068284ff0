// A ball in the history.

import { drawnHistory } from "one_draw/history.js";
import { make } from "site/dom.js";
import { say } from "site/page.js";

export const open = drawnHistory(function* ({ result }) {
  const bounces = result.map((right) => say(right ? "right" : "left")).join(", ");
  yield make("p", "", say("bounces", { bounces }));
}, ({ score }) => say("score", { score }));
