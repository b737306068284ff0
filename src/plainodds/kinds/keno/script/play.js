// The page of a keno game: numbers are picked on a card, and the drawn ones appear on it in turn.

import { showMode } from "one_draw/modes.js";
import { Picks } from "one_draw/picks.js";
import { runDraws } from "one_draw/play.js";
import { find, findAll, part, set } from "site/dom.js";
import { Grid } from "site/game/grid.js";
import { playSound } from "site/game/sound.js";
import { page, say } from "site/page.js";
import { secureBytes } from "site/rules/random.js";
import { kenoRules } from "./rules.js";

/** @import { Stage } from "one_draw/play.js" */
/** @import { Screen } from "site/game/screen.js" */
/** @import { KenoData } from "./rules.js" */

/**
 * The order of the show. It knows nothing of the pick, so it cannot stage a near miss.
 * @param {number[]} numbers
 */
function inRandomOrder(numbers) {
  const keys = new Uint32Array(secureBytes(4 * numbers.length).buffer);
  return [...numbers.keys()].sort((a, b) => keys[a] - keys[b]).map((at) => numbers[at]);
}

/**
 * @param {Screen} screen
 * @returns {Stage}
 */
function kenoStage(screen) {
  const picks = new Picks(screen);
  new Grid(picks.buttons, Number(find(".card").dataset.columns));
  screen.control(part("random-pick"), picks.whyLocked, () => picks.pickAtRandom());
  screen.control(part("clear-pick"), picks.whyLocked, () => picks.clear());

  /**
   * @param {number} mode
   * @param {number[] | null} drawn so far
   * @param {number[]} pick
   */
  function render(mode, drawn, pick = []) {
    picks.buttons.forEach((button, at) => {
      const number = at + 1;
      if (button.classList.toggle("drawn", Boolean(drawn?.includes(number)))) {
        const label = say(pick.includes(number) ? "number-hit" : "number-drawn", { number });
        set(button, "aria-label", label);
      } else button.removeAttribute("aria-label");
    });
    const hits = drawn && rules.score(mode, drawn, pick);
    for (const rung of findAll("[data-hits]", showMode(find(".ladder"), mode))) {
      set(rung, "aria-current", Number(rung.dataset.hits) === hits);
    }
  }

  return {
    picks,
    reset: (mode) => render(mode, null),
    // The last number comes with the result, so the draw is never known before it is paid.
    animate({ mode, result, pick }, duration, after) {
      const order = inRandomOrder(result);
      order.slice(0, -1).forEach((number, at) => {
        after(duration * (at + 1) / order.length, () => {
          render(mode, order.slice(0, at + 1), pick);
          if (pick.includes(number)) playSound("safe");
        });
      });
    },
    land: ({ mode, result, pick }) => render(mode, result, pick),
  };
}

const rules = kenoRules(/** @type {KenoData} */ (page.game.own));
runDraws(rules, kenoStage);
