// A keno draw in the history: the picked numbers, and the drawn ones.

import { drawnHistory } from "families/one_draw/script/history.js";
import { make } from "web/script/dom.js";
import { say, show } from "web/script/page.js";

export const open = drawnHistory(function* ({ result, pick = [] }) {
  /** @param {number} number */
  function ball(number) {
    const cell = make("span", "cell", show.whole(number));
    cell.classList.toggle("picked", pick.includes(number));
    cell.classList.toggle("drawn", result.includes(number));
    return [" ", cell];
  }
  yield make("p", "balls", make("b", "", say("picked-numbers")), ...pick.flatMap(ball));
  yield make("p", "balls", make("b", "", say("drawn-numbers")), ...result.flatMap(ball));
});
