// The wheels on a page, one for each mode. The one on show turns until its ticket is at the pointer.

import { showMode } from "families/one_draw/script/modes.js";
import { animate as animateOnce, find, findAll, set } from "web/script/dom.js";
import { page } from "web/script/page.js";
import { SLOWING } from "./spin.js";

/** @import { After } from "families/one_draw/script/play.js" */
/** @import { Draw } from "families/one_draw/script/rules.js" */
/** @import { Decoration } from "web/script/game/decorating.js" */
/** @import { WheelData } from "./rules.js" */

export const data = /** @type {WheelData} */ (page.game.compiled);
const TURNS = 3;
const CLOSING_IN_MS = 300;

/**
 * How far clockwise the wheel is turned when the middle of the ticket is at the pointer, in turns.
 * @param {Draw} draw
 */
function stopOf({ mode, ticket }) {
  return 1 - (Number(ticket) + 0.5) / Number(data.modes[mode].tickets);
}

/** Shrinks each line in view that the reader's fonts make too long for its segment. */
function fitWriting() {
  const lines = [...document.querySelectorAll("text")].filter((line) => line.dataset.room);
  const shares = lines.map((line) => Number(line.dataset.room) / line.getComputedTextLength());
  lines.forEach((line, at) => {
    if (shares[at] < 1) set(line, "font-size", shares[at] * Number(line.getAttribute("font-size")));
  });
}

/**
 * A crowded wheel is whole until it stops. Then it grows, so that the prize can be read.
 * @param {HTMLElement} wheel
 */
function closeIn(wheel) {
  const whole = wheel.getBoundingClientRect();
  wheel.style.setProperty("--least", `${wheel.dataset.least}px`);
  const large = wheel.getBoundingClientRect();
  const start = `translateX(${whole.right - large.right}px) scale(${whole.width / large.width})`;
  animateOnce(wheel, { transform: [start, "none"] }, CLOSING_IN_MS);
}

/**
 * @param {HTMLElement} scene
 * @param {Decoration} decoration
 */
export function wheelStage(scene, decoration = {}) {
  /** @type {Animation | undefined} */
  let spin;
  /** @type {number | undefined} */
  let shownMode;
  /** @type {Record<number, number>} by mode, where its wheel last stopped */
  const stops = {};
  document.fonts.addEventListener("loadingdone", fitWriting);

  /** @param {number} mode */
  function reset(mode) {
    const wheel = find(".wheel", showMode(scene, mode));
    spin?.cancel();
    wheel.style.removeProperty("--least");
    for (const outline of findAll(".stop", wheel)) set(outline, "d", "");
    if (mode !== shownMode) fitWriting();
    shownMode = mode;
    return wheel;
  }

  /**
   * It starts from where it last stopped, and slows in the same way whatever was drawn.
   * @param {Draw} draw
   * @param {number} duration
   * @param {After} after
   */
  function animate(draw, duration, after) {
    const wheel = reset(draw.mode);
    const [from, to] = [stops[draw.mode] ?? 0, TURNS + 1 + stopOf(draw)];
    const transform = [`rotate(${from}turn)`, `rotate(${to}turn)`];
    const timing = { duration, easing: SLOWING };
    spin = find(".disc", wheel).animate({ transform }, { ...timing, fill: "forwards" });
    decoration.tickPointer?.(wheel, data.weights[draw.mode], { from, to, duration }, after);
  }

  /** @param {Draw} draw */
  function land(draw) {
    const wheel = reset(draw.mode);
    stops[draw.mode] = stopOf(draw);
    find(".disc", wheel).style.transform = `rotate(${stopOf(draw)}turn)`;
    // The outline is a copy, so that it lies over the neighbours.
    const segment = findAll(".segments g", wheel)[draw.score];
    for (const outline of findAll(".stop", wheel)) {
      set(outline, "d", find("path", segment).getAttribute("d") ?? "");
      set(outline, "transform", segment.getAttribute("transform") ?? "");
    }
    if (Number(wheel.dataset.least)) closeIn(wheel);
  }
  return { reset, animate, land };
}
