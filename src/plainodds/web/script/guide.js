// Wires a guide: its things to try, and its folds.

import { findAll, part, set } from "./dom.js";
import { wireFolds } from "./guide/folds.js";
import { clearRun, offerRun } from "./guide/run.js";
import { page } from "./page.js";
import { joinSite } from "./site.js";

/**
 * @param {(mode: number) => void} restart starts the kind's trial afresh
 * @param {(mode: number) => import("./guide/run.js").Plan} plan how to play many rounds, with the
 *   choices that the trial shows just now
 */
export function runGuide(restart, plan) {
  const buttons = findAll(".modes button");
  const list = /** @type {HTMLSelectElement | null} */ (part("modes"));
  let mode = list ? Number(list.value) : page.game.modes[0];
  offerRun(() => [mode, plan(mode)]);

  /** @param {number} chosen */
  function choose(chosen) {
    mode = chosen;
    for (const button of buttons) set(button, "aria-pressed", button.dataset.mode === `${mode}`);
    clearRun();
    restart(mode);
  }

  for (const button of buttons) button.onclick = () => choose(Number(button.dataset.mode));
  list?.addEventListener("change", () => choose(Number(list.value)));
  part("try").hidden = false;
  choose(mode);
  wireFolds();
  joinSite();
}
