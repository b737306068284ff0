// The rule, seen on the board: a tour of its groups, and how the last board obeyed it.

import { prefersStillness, set } from "web/script/dom.js";
import { groupsOf, layersOf, tellingGroups } from "./groups.js";
import { Outlines } from "./outlines.js";

/** @import { Group, Rule } from "./groups.js" */

/** How long the tour shows one layer, and the least that it lasts in all. */
const [LAYER_MS, TOUR_MS] = [1400, 3200];
const [FADE_MS, ALL_LIT_MS] = [200, 700];

export class RuleLights {
  /** @type {number[] | null} the mines of a round that is over */
  #board = null;
  /** The layer that the tour is at, or -1. */
  #at = -1;
  /** @type {Group[][] | undefined} */
  #layers;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {HTMLElement} board
   * @param {HTMLElement} button the rule's picture
   * @param {{ rows: number, columns: number, rules: Rule[] }} game
   */
  constructor(board, button, { rows, columns, rules }) {
    this.button = button;
    this.groups = groupsOf(rules);
    this.outlines = new Outlines(board, rows, columns);
  }

  /**
   * Ends any tour.
   * @param {number[] | null} board null until the round is over
   * @param {number} delay until the board can be seen, in milliseconds
   */
  rest(board, delay = 0) {
    this.#board = board;
    this.#at = -1;
    const showTelling = () => this.#show(board ? tellingGroups(this.groups, board) : []);
    if (!board || prefersStillness()) return showTelling();
    this.#show([]);
    this.#timer = setTimeout(showTelling, delay);
  }

  /** Shows the next layer of groups. With reduced motion, only a press moves the tour on. */
  advance() {
    const layers = this.#layers ??= layersOf(this.groups);
    if (++this.#at === layers.length) return this.rest(this.#board);
    this.#show(layers[this.#at]);
    if (prefersStillness()) return;
    this.#timer = setTimeout(() => this.advance(), Math.max(LAYER_MS, TOUR_MS / layers.length));
  }

  /** @param {Group[]} groups */
  #show(groups) {
    clearTimeout(this.#timer);
    set(this.button, "data-lit", this.#at >= 0);
    const shown = this.outlines.render(groups, this.#board);
    if (prefersStillness()) return;
    // One after another, so that neighbours are not taken for one group.
    shown.forEach((group, at) => {
      const delay = ALL_LIT_MS * at / shown.length;
      group.animate({ opacity: [0, 1] }, { delay, duration: FADE_MS, fill: "backwards" });
    });
  }
}
