// The stakes and the modes. A long list is a strip that opens out over the stage.

import { find, findAll, set } from "../dom.js";
import { Grid } from "./grid.js";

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
    this.buttons = findAll("button", this.strip);
    for (const choice of this.buttons) {
      const choose = () => cashier.choose({ [name]: Number(choice.dataset[name]) });
      screen.control(choice, () => cashier.whyLocked(name)?.text, choose);
    }
    /** A short list has none. */
    this.opener = find(".more", this.group);
    if (this.opener) this.#listenToOpener(new Grid(this.buttons, this.buttons.length));
  }

  render() {
    const [chosen, before] = [this.cashier[this.name], this.#shown];
    if (chosen === before) return;
    this.#shown = chosen;
    for (const choice of this.buttons) {
      set(choice, "aria-pressed", Number(choice.dataset[this.name]) === chosen);
    }
    if (before === undefined) this.fit();
    // A choice that was tapped stays under the finger. One made by its key may be out of sight.
    else if (this.opener) this.#showChosen();
  }

  /** Closes the list, and gives the strip a whole number of choices, so that no label is cut. */
  fit() {
    const { group, strip, opener, buttons } = this;
    if (!opener) return;
    this.#setOpen(false);
    group.style.removeProperty("--share");
    opener.hidden = true;
    const widest = Math.max(...buttons.map((button) => button.offsetWidth));
    opener.hidden = widest * buttons.length <= strip.clientWidth;
    const inView = Math.min(buttons.length, Math.floor(strip.clientWidth / widest) || 1);
    group.style.setProperty("--share", `${100 / inView}%`);
    this.#showChosen();
  }

  get #chosen() {
    return find("[aria-pressed=true]", this.strip);
  }

  get #isOpen() {
    return this.group.classList.contains("open");
  }

  /** @param {boolean} open */
  #setOpen(open) {
    set(this.opener, "aria-expanded", open);
    this.group.style.setProperty("--top", `${this.group.offsetTop}px`);
    this.group.classList.toggle("open", open);
  }

  /** @param {Grid} grid */
  #listenToOpener(grid) {
    const { group, opener, buttons } = this;
    const close = () => {
      this.#setOpen(false);
      this.#showChosen();
    };
    addEventListener("click", ({ target }) => {
      if (this.#isOpen) return close();
      if (!opener.contains(/** @type {Node} */ (target))) return;
      this.#setOpen(true);
      grid.down = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
      this.#chosen.focus();
    });
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !this.#isOpen) return;
      close();
      opener.focus();
    });
    addEventListener("keyup", () => {
      if (this.#isOpen && !group.contains(document.activeElement)) close();
    });
  }

  /** The strip snaps to the edge of a choice. */
  #showChosen() {
    const chosen = this.#chosen.getBoundingClientRect();
    const { left, right } = this.strip.getBoundingClientRect();
    const middle = (chosen.left + chosen.right) / 2;
    if (middle < left || middle > right) this.strip.scrollLeft += middle - (left + right) / 2;
  }
}
