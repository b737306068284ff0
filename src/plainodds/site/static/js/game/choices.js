// The stakes and the modes. A long list is a strip that opens out over the stage.

import { find, findAll, set } from "../dom.js";

/** @import { Cashier } from "./cashier.js" */
/** @import { Screen } from "./screen.js" */

const NAMES = /** @type {const} */ (["stake", "mode"]);

/** @param {Screen} screen */
export function listenToChoices(screen) {
  const { cashier } = screen;
  for (const name of NAMES) {
    for (const choice of findAll(`[data-${name}]`)) {
      const choose = () => cashier.choose({ [name]: Number(choice.dataset[name]) });
      screen.control(choice, () => cashier.whyLocked(name)?.text, choose);
    }
  }
  for (const opener of findAll("button.more")) listenToStrip(opener, cashier);
}

/** @param {Cashier} cashier */
export function renderChoices(cashier) {
  for (const name of NAMES) {
    for (const choice of findAll(`[data-${name}]`)) {
      set(choice, "aria-pressed", Number(choice.dataset[name]) === cashier[name]);
    }
  }
}

/**
 * @param {HTMLElement} opener
 * @param {Cashier} cashier
 */
function listenToStrip(opener, cashier) {
  const strip = find(`#${opener.getAttribute("aria-controls")}`);
  const group = /** @type {HTMLElement} */ (opener.parentElement);
  const isOpen = () => group.classList.contains("open");

  function open() {
    set(opener, "aria-expanded", true);
    group.style.setProperty("--top", `${group.offsetTop}px`);
    group.classList.add("open");
  }

  function close() {
    set(opener, "aria-expanded", false);
    group.classList.remove("open");
    const chosen = find("[aria-pressed=true]", strip).getBoundingClientRect();
    const { x, width } = strip.getBoundingClientRect();
    strip.scrollLeft += chosen.x + chosen.width / 2 - x - width / 2;
  }

  addEventListener("click", ({ target }) => {
    if (isOpen()) {
      close();
      // The open list covered Start, which must not take the second half of a double tap.
      cashier.coolDown();
      cashier.update();
    } else if (opener.contains(/** @type {Node} */ (target))) open();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && isOpen() && close());
  close();
}
