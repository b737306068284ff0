// The one guard against double taps. After a tap, an unseen shield lies for a moment over what was
// tapped. So a second tap neither repeats the first nor lands on what the first uncovered, while a
// tap anywhere else works at once. It goes by place and time, since iOS counts no double taps.

import { findAll, make } from "../dom.js";
import { COOL_DOWN_MS } from "./cashier.js";

/** How far a finger strays between two taps, in pixels. No two controls' centres are closer. */
const STRAY = 20;
/** What a dialog or an open list uncovers comes as a surprise, so it is shielded for longer. */
const UNCOVERED_MS = 500;

const shield = make("i", "shield");
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Call it before any other listener for clicks is added. */
export function guardAgainstDoubleTaps() {
  let beganOnShield = false;
  addEventListener("pointerdown", ({ target }) => beganOnShield = target === shield, true);
  addEventListener("click", (event) => {
    // A key, or a script, has no finger that could bounce.
    if (!event.detail) return;
    if (beganOnShield || event.target === shield) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else shieldTap(event);
  }, true);
  addEventListener("keydown", lower, true);
  // The focus stays where the first tap put it.
  shield.onmousedown = (event) => event.preventDefault();
  new MutationObserver(() => shield.isConnected && keepOnTop())
    .observe(document.body, { subtree: true, attributeFilter: ["open"] });
}

/**
 * Also for something that goes away by itself, while a finger may be on its way to it.
 * @param {{ left: number, top: number, right: number, bottom: number }} box on the screen
 */
export function raiseShield({ left, top, right, bottom }, duration = UNCOVERED_MS) {
  const size = `width:${right - left}px;height:${bottom - top}px`;
  shield.style.cssText = `left:${left}px;top:${top}px;${size}`;
  keepOnTop();
  clearTimeout(timer);
  timer = setTimeout(lower, duration);
}

/** @param {MouseEvent} event */
function shieldTap({ target, clientX: x, clientY: y }) {
  const tapped = /** @type {Element} */ (target);
  const control = tapped.closest("button, a, summary, label");
  const { left, top, right, bottom } = control?.getBoundingClientRect() ?? new DOMRect(x, y);
  const box = {
    left: Math.min(left, x - STRAY),
    top: Math.min(top, y - STRAY),
    right: Math.max(right, x + STRAY),
    bottom: Math.max(bottom, y + STRAY),
  };
  raiseShield(box, tapped.closest("dialog, .open") ? UNCOVERED_MS : COOL_DOWN_MS);
}

/** An open dialog lies over all else, and a question comes after the panel that asks it. */
function keepOnTop() {
  (findAll("dialog[open]").pop() ?? document.body).append(shield);
}

function lower() {
  shield.remove();
}
