// The pay table of the chosen mode, with the last draw marked in it.

import { find, findAll, make, set } from "web/script/dom.js";
import { show } from "web/script/page.js";
import { parseFraction } from "web/script/rules/fraction.js";
import { scoreName } from "./why.js";

/** @import { OneDrawGame } from "./rules.js" */

export class Odds {
  #box = find(".odds");
  /** @type {Record<number, string> | undefined} */
  #listed;
  /** @type {number | undefined} */
  #marked;

  /** @param {OneDrawGame} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {number} mode
   * @param {number[] | undefined} pick
   * @param {number | undefined} score
   */
  render(mode, pick, score) {
    const ways = this.game.ways(mode, pick);
    const isNew = ways !== this.#listed;
    if (isNew) this.#list(mode, ways);
    if (!isNew && score === this.#marked) return;
    [this.#listed, this.#marked] = [ways, score];
    for (const row of findAll("[data-score]", this.#box)) {
      const current = Number(row.dataset.score) === score;
      set(row, "aria-current", current);
      if (current) this.#reveal(row);
    }
  }

  /**
   * @param {number} mode
   * @param {Record<number, string>} waysByScore
   */
  #list(mode, waysByScore) {
    const { tickets, prizes } = this.game.data.modes[mode];
    const rows = Object.entries(waysByScore).map(([key, ways]) => {
      const score = Number(key);
      const multiplier = parseFraction(prizes[score]);
      const chance = show.chance({ top: BigInt(ways), bottom: BigInt(tickets) }, 2);
      const row = make(
        "tr",
        multiplier.top > multiplier.bottom ? "win" : "",
        make("td", "", scoreName(mode, score)),
        make("td", "ways", show.whole(BigInt(ways))),
        make("td", "", chance),
        make("td", "", show.multiplier(multiplier)),
      );
      row.dataset.score = `${score}`;
      return row;
    });
    find("tbody", this.#box).replaceChildren(find("tr", this.#box), ...rows);
  }

  /**
   * Unlike `scrollIntoView`, this never scrolls the page.
   * @param {HTMLElement} row
   */
  #reveal(row) {
    const [inner, outer] = [row.getBoundingClientRect(), this.#box.getBoundingClientRect()];
    this.#box.scrollBy(
      Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0),
      Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0),
    );
  }
}
