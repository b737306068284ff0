// The page of a keno game: numbers are picked on a card, and balls roll out and land on it.

import { Picks } from "families/one_draw/script/picks.js";
import { runDraws } from "families/one_draw/script/play.js";
import { find, findAll, make, part, set } from "web/script/dom.js";
import { Grid } from "web/script/game/grid.js";
import { playSound } from "web/script/game/sound.js";
import { page, say, show } from "web/script/page.js";
import { secureBytes } from "web/script/rules/random.js";
import { kenoRules } from "./rules.js";
import { working } from "./working.js";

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
 * A narrow screen has fewer numbers to a row.
 * @param {HTMLElement[]} buttons
 */
function moveByArrows(buttons) {
  const [card, grid] = [find(".card"), new Grid(buttons, 1)];
  new ResizeObserver(() => {
    grid.columns = grid.down = Number(getComputedStyle(card).getPropertyValue("--columns"));
  }).observe(card);
}

/**
 * @param {Screen} screen
 * @returns {Stage}
 */
function kenoStage(screen) {
  const picks = new Picks(screen);
  moveByArrows(picks.buttons);
  screen.control(part("random-pick"), picks.whyLocked, () => picks.pickAtRandom());
  screen.control(part("clear-pick"), picks.whyLocked, () => picks.clear());

  const slots = findAll(".tube > *");
  /** @type {number[]} */
  let shown = [];

  /**
   * @param {number} number
   * @param {number[]} pick
   */
  function showBall(number, pick) {
    const [button, isHit] = [picks.buttons[number - 1], pick.includes(number)];
    button.classList.add("drawn");
    set(button, "aria-label", say(isHit ? "number-hit" : "number-drawn", { number }));
    slots[shown.length]?.append(make("b", isHit ? "ball hit" : "ball", show.whole(number)));
    shown.push(number);
  }

  return {
    picks,
    working,
    reset() {
      for (const button of findAll(".card .drawn")) {
        button.classList.remove("drawn");
        button.removeAttribute("aria-label");
      }
      for (const slot of slots) slot.replaceChildren();
      shown = [];
    },
    // The last number comes with the result, so the draw is never known before it is paid.
    animate({ result, pick }, duration, after) {
      const order = inRandomOrder(result);
      order.slice(0, -1).forEach((number, at) => {
        after(duration * (at + 1) / order.length, () => {
          showBall(number, pick);
          playSound(pick.includes(number) ? "safe" : "tick");
        });
      });
    },
    land({ result, pick }) {
      for (const number of result) if (!shown.includes(number)) showBall(number, pick);
    },
  };
}

runDraws(kenoRules(/** @type {KenoData} */ (page.game.compiled)), kenoStage);
