// The page of a keno game: numbers are picked on a card, and the drawn ones appear on it in turn.

import { Picks } from "families/one_draw/script/picks.js";
import { runDraws } from "families/one_draw/script/play.js";
import { find, findAll, part, set } from "web/script/dom.js";
import { Grid } from "web/script/game/grid.js";
import { playSound } from "web/script/game/sound.js";
import { page, say } from "web/script/page.js";
import { secureBytes } from "web/script/rules/random.js";
import { kenoRules } from "./rules.js";
import { working } from "./working.js";

/** @import { PayTable } from "families/one_draw/script/pay-table.js" */
/** @import { Stage } from "families/one_draw/script/play.js" */
/** @import { Screen } from "web/script/game/screen.js" */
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
 * @param {PayTable} payTable
 * @returns {Stage}
 */
function kenoStage(screen, payTable) {
  const picks = new Picks(screen);
  new Grid(picks.buttons, Number(find(".card").dataset.columns));
  screen.control(part("random-pick"), picks.whyLocked, () => picks.pickAtRandom());
  screen.control(part("clear-pick"), picks.whyLocked, () => picks.clear());

  /**
   * @param {number} number
   * @param {number[]} pick
   */
  function markDrawn(number, pick) {
    const button = picks.buttons[number - 1];
    button.classList.add("drawn");
    set(
      button,
      "aria-label",
      say(pick.includes(number) ? "number-hit" : "number-drawn", { number }),
    );
  }

  return {
    picks,
    working,
    reset() {
      for (const button of findAll(".card .drawn")) {
        button.classList.remove("drawn");
        button.removeAttribute("aria-label");
      }
    },
    // The last number comes with the result, so the draw is never known before it is paid.
    animate({ mode, result, pick }, duration, after) {
      const order = inRandomOrder(result);
      order.slice(0, -1).forEach((number, at) => {
        after(duration * (at + 1) / order.length, () => {
          markDrawn(number, pick);
          payTable.mark(rules.score(mode, order.slice(0, at + 1), pick));
          if (pick.includes(number)) playSound("safe");
        });
      });
    },
    land({ result, pick }) {
      for (const number of result) markDrawn(number, pick);
    },
  };
}

const rules = kenoRules(/** @type {KenoData} */ (page.game.own));
runDraws(rules, kenoStage);
