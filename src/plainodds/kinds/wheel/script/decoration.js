// What adorns a spin: the pointer is flicked, and ticks, when a pin really passes it.

import { animate, find } from "web/script/dom.js";
import { passings } from "./spin.js";

/** @import { After } from "families/one_draw/script/play.js" */
/** @import { Spin } from "./spin.js" */

/** In milliseconds. Pins that come faster than this would be a blur and a buzz. */
const LEAST_GAP = 60;
const FLICK = { transform: ["rotate(-26deg)", "rotate(7deg)", "none"], offset: [0, 0.7, 1] };
const FLICK_TIME = 200;

/** @type {import("web/script/game/decorating.js").Decorate} */
export function decorate(_, sound) {
  /**
   * @param {HTMLElement} wheel
   * @param {number[]} weights
   * @param {Spin} spin
   * @param {After} after
   */
  function tickPointer(wheel, weights, spin, after) {
    let last = -LEAST_GAP;
    for (const moment of passings(weights, spin)) {
      if (moment - last < LEAST_GAP) continue;
      last = moment;
      after(moment, () => {
        animate(find(".pointer", wheel), FLICK, FLICK_TIME);
        sound("tick");
      });
    }
  }
  return { tickPointer };
}
