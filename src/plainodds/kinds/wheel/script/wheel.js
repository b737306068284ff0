// The wheels on a page, one for each mode. The one on show turns until its ticket is at the pointer.

import { showMode } from "families/one_draw/script/modes.js";
import { find, findAll, set } from "web/script/dom.js";
import { page } from "web/script/page.js";

/** @import { Draw } from "families/one_draw/script/rules.js" */
/** @import { WheelData } from "./rules.js" */

export const data = /** @type {WheelData} */ (page.game.own);
const TURNS = 3;

/**
 * How far clockwise the wheel is turned when the middle of the ticket is at the pointer.
 * @param {Draw} draw
 */
function stopOf({ mode, ticket }) {
  return 360 - 360 * (Number(ticket) + 0.5) / Number(data.modes[mode].tickets);
}

/** @param {HTMLElement} scene */
export function wheelStage(scene) {
  /** @type {Animation | undefined} */
  let spin;

  /** @param {number} mode */
  function reset(mode) {
    const wheel = find(".wheel", showMode(scene, mode));
    spin?.cancel();
    wheel.style.setProperty("--least", `${wheel.dataset.least}px`);
    set(find(".stop", wheel), "d", "");
    return wheel;
  }

  /**
   * It starts from where it last stopped, and slows in the same way whatever was drawn.
   * @param {Draw} draw
   * @param {number} duration
   */
  function animate(draw, duration) {
    const disc = find(".disc", reset(draw.mode));
    const from = disc.style.transform || "rotate(0deg)";
    const transform = [from, `rotate(${360 * (TURNS + 1) + stopOf(draw)}deg)`];
    const easing = "cubic-bezier(.2, .35, .15, 1)";
    spin = disc.animate({ transform }, { duration, easing, fill: "forwards" });
  }

  /** @param {Draw} draw */
  function land(draw) {
    const wheel = reset(draw.mode);
    find(".disc", wheel).style.transform = `rotate(${stopOf(draw)}deg)`;
    // The outline is a copy, so that it lies over the neighbours.
    const [outline, segment] = [find(".stop", wheel), findAll("g", wheel)[draw.score]];
    set(outline, "d", find("path", segment).getAttribute("d") ?? "");
    set(outline, "transform", segment.getAttribute("transform") ?? "");
  }
  return { reset, animate, land };
}
