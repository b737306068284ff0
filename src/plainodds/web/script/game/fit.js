// Text gives way to its box, so that no figure or message moves a control.

import { findAll, set, write } from "../dom.js";

/** @type {Set<HTMLElement>} */
const changed = new Set();
/** @type {string | null} what the message box was last fitted to */
let fitted = null;

/**
 * Writes a number that must stay whole and on one line. The element has the class `figure`.
 * @param {HTMLElement} element
 * @param {string} text
 * @param {string} [value] the same, unrounded and in Latin digits
 */
export function writeFigure(element, text, value) {
  if (write(element, text, value)) changed.add(element.closest(".figure") ?? element);
}

/** All are measured before any is shrunk, so that the page is laid out once. */
export function fitFigures() {
  const figures = [...changed];
  changed.clear();
  for (const { style } of figures) style.removeProperty("--fit");
  const shares = figures.map((figure) => figure.clientWidth / figure.scrollWidth);
  figures.forEach(({ style }, at) => {
    if (shares[at] < 1) style.setProperty("--fit", `${shares[at] * 0.92}`);
  });
}

/**
 * A long message is set smaller. If that is not enough, its older part is only spoken.
 * @param {HTMLElement} box
 * @param {boolean} hasTwoParts
 * @param {boolean} isUrgent its newer part takes the older one's room sooner than shrink
 */
export function fitMessage(box, hasTwoParts, isUrgent) {
  if (box.textContent === fitted) return;
  fitted = box.textContent;
  const room = parseFloat(getComputedStyle(box).minHeight) + 0.5;
  const fits = isUrgent ? ["roomy"] : ["roomy", "tight"];
  if (hasTwoParts) fits.push("roomy crowded", "tight crowded");
  for (const fit of fits) {
    set(box, "data-fit", fit);
    if (box.offsetHeight <= room) return;
  }
}

/** For when the page changes size. */
export function forgetFits() {
  fitted = null;
  for (const figure of findAll(".figure")) changed.add(figure);
}
