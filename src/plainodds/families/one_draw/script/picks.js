// The numbers or the face that the player has picked: the buttons with a `data-pick`.

import { findAll, set } from "web/script/dom.js";
import { page, say } from "web/script/page.js";
import { randomBelow, secureBytes } from "web/script/rules/random.js";
import { keyOf, parseObject, Store } from "web/script/storage/store.js";
import { data } from "./why.js";

/** @import { Screen } from "web/script/game/screen.js" */

/** One key holds the picks of all games, so that erasing leaves none behind. */
const KEY = keyOf("picks");

export class Picks {
  buttons = findAll("[data-pick]");
  #numbers;
  /** @type {number[]} those that the mode offers */
  available = [];
  /** It lasts while the tab is open: through a look at the guide, or a change of language. */
  #store = new Store(() => sessionStorage);
  /** @type {number[]} those that the player chose, oldest first */
  #chosen = [];
  /** @type {number[]} those that fill the pick up until the next tap, so that Start works at once */
  #offered = [];
  #size = 0;

  /**
   * @param {Screen} screen
   * @param {number[]} [numbers] all that can be picked, where they have no buttons
   */
  constructor(screen, numbers) {
    this.#numbers = numbers ?? this.buttons.map((button) => Number(button.dataset.pick));
    this.screen = screen;
    this.cashier = screen.cashier;
    this.buttons.forEach((button, at) => {
      const number = this.#numbers[at];
      const whyNot = () => this.whyLocked() ?? (this.#isBarred(number) ? say("pick-never") : null);
      screen.control(button, whyNot, () => this.#tap(number));
    });
    this.cashier.addEventListener("erase", () => this.#store.remove(KEY));
  }

  /** In rising order. */
  get chosen() {
    return [...this.#chosen, ...this.#offered].sort((a, b) => a - b);
  }

  whyLocked = () => this.cashier.whyLocked("mode")?.text;

  whyNotReady() {
    const count = this.#size - this.chosen.length;
    return count ? say("pick-more", { count }) : null;
  }

  /**
   * Modes that take as many share a pick. One that has none yet starts from the last mode's.
   * @param {number} mode
   */
  setMode(mode) {
    const { pick, prizesByPick } = data.modes[mode];
    this.available = this.#numbers.filter((number) => !prizesByPick || number in prizesByPick);
    const stillFits = !this.chosen.some((number) => this.#isBarred(number));
    if (pick.length === this.#size && stillFits) return;
    this.#size = pick.length;
    const kept = (this.#recall() ?? this.#chosen).filter((number) => !this.#isBarred(number));
    this.#chosen = kept.slice(0, this.#size);
    const others = pick.filter((number) => !this.#chosen.includes(number));
    this.#offered = others.slice(0, this.#size - this.#chosen.length);
  }

  /** For a Quick pick button, which `whyLocked` locks too. */
  pickAtRandom() {
    const left = [...this.#numbers];
    const take = () => left.splice(Number(randomBelow(BigInt(left.length), secureBytes)), 1)[0];
    this.change(Array.from({ length: this.#size }, take));
  }

  clear() {
    this.change([]);
  }

  render() {
    const { chosen } = this;
    this.buttons.forEach((button, at) => {
      set(button, "aria-pressed", chosen.includes(this.#numbers[at]));
      button.classList.toggle("offered", this.#offered.includes(this.#numbers[at]));
    });
  }

  /** @param {number} number */
  #isBarred(number) {
    return this.available.length > 0 && !this.available.includes(number);
  }

  /**
   * A lone pick just moves. Of several, none that the player chose goes without a tap on it.
   * @param {number} number
   */
  #tap(number) {
    const chosen = this.#chosen;
    if (this.#size === 1) this.change([number]);
    else if (chosen.includes(number)) this.change(chosen.filter((each) => each !== number));
    else if (chosen.length < this.#size) this.change([...chosen, number]);
    else this.screen.hint(say("pick-full"));
  }

  /** @param {number[]} chosen */
  change(chosen) {
    [this.#chosen, this.#offered] = [chosen, []];
    const kept = { ...parseObject(this.#store.get(KEY)), [this.#place]: chosen };
    this.#store.setOrKeep(KEY, JSON.stringify(kept));
    // The result on show was scored against another pick.
    this.cashier.clear(this.whyNotReady() ?? "");
  }

  /** The game may have been edited since, so only numbers that it still has are taken. */
  #recall() {
    const kept = parseObject(this.#store.get(KEY))[this.#place];
    if (!Array.isArray(kept)) return null;
    return [...new Set(kept)].filter((number) => this.#numbers.includes(number));
  }

  get #place() {
    return `${page.game.name}:${this.#size}`;
  }
}
