// Hotkeys. Each one presses the button that names it in `aria-keyshortcuts`.

import { findAll } from "../dom.js";

/** @import { Cashier } from "./cashier.js" */

/** @param {Cashier} cashier */
export function listenForKeys(cashier) {
  document.addEventListener("keydown", (event) => {
    // A held key would press a button again and again.
    if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]") || !cashier.settings.read().hotkeys) return;
    const key = latinKey(event);
    const button = findAll("[aria-keyshortcuts]").find((button) => {
      return button.getAttribute("aria-keyshortcuts") === key;
    });
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}

/**
 * The letter typed or, on a layout such as Bengali, the Latin one printed on the same key.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code, keyCode }) {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  // Chrome on Android may leave `code` empty.
  return code.replace(/^(Key|Digit)/, "") || String.fromCharCode(keyCode);
}
