// The stakes and the modes. A long list is a strip that opens out over the stage.

import { find, findAll, set } from "../dom.js";

/** @import { Cashier } from "./cashier.js" */
/** @import { Screen } from "./screen.js" */

export class Choices {
  /** @type {number | undefined} */
  #shown;

  /**
   * @param {Screen} screen
   * @param {"stake" | "mode"} name
   */
  constructor(screen, name) {
    const { cashier } = screen;
    this.cashier = cashier;
    this.name = name;
    this.group = find(`.${name}s`);
    this.strip = find("div", this.group);
    for (const choice of findAll("button", this.strip)) {
      const choose = () => cashier.choose({ [name]: Number(choice.dataset[name]) });
      screen.control(choice, () => cashier.whyLocked(name)?.text, choose);
    }
    if (this.#isCompact) this.#listenToOpener(find(".more", this.group));
  }

  render() {
    const chosen = this.cashier[this.name];
    if (chosen === this.#shown) return;
    for (const choice of findAll("button", this.strip)) {
      set(choice, "aria-pressed", Number(choice.dataset[this.name]) === chosen);
    }
    // A choice that was tapped stays under the finger. One made by its key may be out of sight.
    if (this.#isCompact) this.#centreChosen(this.#shown !== undefined);
    this.#shown = chosen;
  }

  get #isCompact() {
    return this.group.classList.contains("compact");
  }

  /** @param {HTMLElement} opener */
  #listenToOpener(opener) {
    const { group, cashier } = this;
    const isOpen = () => group.classList.contains("open");
    const show = (/** @type {boolean} */ open) => {
      set(opener, "aria-expanded", open);
      group.style.setProperty("--top", `${group.offsetTop}px`);
      group.classList.toggle("open", open);
      if (!open) this.#centreChosen(false);
    };
    addEventListener("click", ({ target }) => {
      if (isOpen()) {
        show(false);
        // The open list covered Start, which must not take the second half of a double tap.
        cashier.coolDown();
        cashier.update();
      } else if (opener.contains(/** @type {Node} */ (target))) show(true);
    });
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape" && isOpen()) show(false);
    });
    addEventListener("resize", () => show(false));
  }

  /** @param {boolean} unlessSeen */
  #centreChosen(unlessSeen) {
    const chosen = find("[aria-pressed=true]", this.strip).getBoundingClientRect();
    const { left, right } = this.strip.getBoundingClientRect();
    if (unlessSeen && chosen.right > left && chosen.left < right) return;
    this.strip.scrollLeft += (chosen.left + chosen.right - left - right) / 2;
  }
}
