// A scene that has a part for each mode, marked with `data-of-mode`.

import { find, findAll } from "web/script/dom.js";

/**
 * Shows one mode's part, and hides the others.
 * @param {HTMLElement} scene
 * @param {number} mode
 */
export function showMode(scene, mode) {
  for (const each of findAll("[data-of-mode]", scene)) {
    each.toggleAttribute("hidden", Number(each.dataset.ofMode) !== mode);
  }
  return find(`[data-of-mode="${mode}"]`, scene);
}
