// Wires a guide's thing to try.

import { findAll, part, set } from "./dom.js";
import { joinSite } from "./site.js";

/** @param {(mode: number) => void} restart starts the kind's trial afresh */
export function runGuide(restart) {
  const choices = findAll("[data-mode]");

  /** @param {HTMLElement} chosen */
  function chooseMode(chosen) {
    for (const choice of choices) set(choice, "aria-pressed", choice === chosen);
    restart(Number(chosen.dataset.mode));
  }

  for (const choice of choices) choice.onclick = () => chooseMode(choice);
  chooseMode(choices[0]);
  part("try").hidden = false;
  joinSite();
}
