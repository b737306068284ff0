// A spin in the history.

import { drawnHistory } from "families/one_draw/script/history.js";
import { page, say } from "web/script/page.js";
import { data } from "./wheel.js";

export const open = drawnHistory(() => [], ({ rules, mode, score }) => {
  // Under other rules the segment may have had another label.
  const label = rules === page.game.rules && data.modes[mode]?.names?.[score];
  return label || say("segment", { score });
});
