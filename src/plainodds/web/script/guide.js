// Wires a guide's thing to try.

import { findAll, part, set } from "./dom.js";
import { page } from "./page.js";
import { joinSite } from "./site.js";

/** @param {(mode: number) => void} restart starts the kind's trial afresh */
export function runGuide(restart) {
  const buttons = findAll(".modes button");
  const list = /** @type {HTMLSelectElement | null} */ (part("modes"));

  /** @param {number} mode */
  function choose(mode) {
    for (const button of buttons) set(button, "aria-pressed", button.dataset.mode === `${mode}`);
    restart(mode);
  }

  for (const button of buttons) button.onclick = () => choose(Number(button.dataset.mode));
  list?.addEventListener("change", () => choose(Number(list.value)));
  part("try").hidden = false;
  choose(list ? Number(list.value) : page.game.modes[0]);
  unfoldInPrint();
  joinSite();
}

/** Style alone cannot open a fold in older browsers. */
function unfoldInPrint() {
  /** @type {HTMLElement[]} */
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = findAll(".guide details:not([open])");
    for (const fold of folded) fold.setAttribute("open", "");
  });
  addEventListener("afterprint", () => {
    for (const fold of folded) fold.removeAttribute("open");
  });
}
