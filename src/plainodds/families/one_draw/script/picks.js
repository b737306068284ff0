// The numbers or the face that the player has picked: the buttons with a `data-pick`.

import { findAll, set } from "web/script/dom.js";
import { page, say } from "web/script/page.js";
import { randomBelow, secureBytes } from "web/script/rules/random.js";

/** @import { Screen } from "web/script/game/screen.js" */
/** @import { DrawData } from "./rules.js" */

const { modes } = /** @type {DrawData} */ (page.game.own);

export class Picks {
  buttons = findAll("[data-pick]");
  /** @type {number[]} oldest first */
  #picked = [];
  #size = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    this.cashier = screen.cashier;
    for (const button of this.buttons) {
      screen.control(button, this.whyLocked, () => this.#toggle(Number(button.dataset.pick)));
    }
  }

  /** In rising order. */
  get chosen() {
    return [...this.#picked].sort((a, b) => a - b);
  }

  whyLocked = () => this.cashier.whyLocked("mode")?.text ?? (this.#size ? null : say("no-pick"));

  whyNotReady() {
    const missing = this.#size - this.#picked.length;
    return missing ? say("pick-more", { missing }) : null;
  }

  /**
   * A mode that takes as many keeps the pick. Any other starts from it, so Start works at once.
   * @param {number} mode
   */
  setMode(mode) {
    const { pick } = modes[mode];
    if (pick.length === this.#size) return;
    this.#size = pick.length;
    this.#picked = [...new Set([...this.#picked, ...pick])].slice(0, this.#size);
  }

  /** For a Pick for me button, which `whyLocked` locks too. */
  pickAtRandom() {
    const left = this.buttons.map((button) => Number(button.dataset.pick));
    const take = () => left.splice(Number(randomBelow(BigInt(left.length), secureBytes)), 1)[0];
    this.#change(Array.from({ length: this.#size }, take));
  }

  clear() {
    this.#change([]);
  }

  render() {
    for (const button of this.buttons) {
      set(button, "aria-pressed", this.#picked.includes(Number(button.dataset.pick)));
    }
  }

  /**
   * One too many takes the place of the oldest. A lone pick cannot be taken back.
   * @param {number} number
   */
  #toggle(number) {
    const others = this.#picked.filter((each) => each !== number);
    const adds = this.#size === 1 || others.length === this.#picked.length;
    this.#change(adds ? [...others, number].slice(-this.#size) : others);
  }

  /** @param {number[]} picked */
  #change(picked) {
    this.#picked = picked;
    // The result on show was scored against another pick.
    this.cashier.clear(this.whyNotReady() ?? "");
  }
}
