// The chosen mode's prizes on the page: a ladder over the scene, and the whole table, which stands
// in a dialog and at a desktop's side.

import { dialog, find, findAll, make, part, set, write } from "web/script/dom.js";
import { show } from "web/script/page.js";
import { prizesOf } from "./prizes.js";
import { data, scoresText } from "./why.js";

/** @import { ListedPrize } from "./prizes.js" */

export class PayTable {
  #ladder = part("pay-table");
  #listed = "";
  #watcher = new ResizeObserver(() => this.#countUnseen());
  /** @type {Map<HTMLElement, number[]>} every rung and row, with the scores that it stands for */
  #scores = new Map();

  constructor() {
    part("all-prizes").onclick = () => dialog("prizes-panel").showModal();
  }

  /**
   * @param {number} mode
   * @param {number[]} pick
   * @param {typeof scoresText} [label] words the scores of a prize that has no name
   */
  list(mode, pick, label = scoresText) {
    const hasOwnOdds = pick.join() in data.modes[mode].ways;
    const wanted = `${mode} ${hasOwnOdds ? pick : ""}`;
    if (wanted === this.#listed) return;
    this.#listed = wanted;
    this.#scores.clear();
    const prizes = prizesOf(data.modes[mode], pick);
    for (const prize of prizes) prize.name ??= label(mode, prize.scores);
    this.#ladder.replaceChildren(...prizes.map((prize) => this.#entry(prize, "li", "span")));
    this.#watcher.disconnect();
    for (const each of [this.#ladder, find("li", this.#ladder)]) this.#watcher.observe(each);
    for (const body of findAll(".pay-table tbody")) {
      body.replaceChildren(...prizes.map((prize) => this.#entry(prize, "tr", "td")));
    }
  }

  /**
   * It makes the browser lay out the page, so call it before the scene changes.
   * @param {number} [score] the one that came up, if any has
   */
  mark(score = -1) {
    for (const [entry, scores] of this.#scores) set(entry, "aria-current", scores.includes(score));
    // A loss leaves the ladder at its top. Unlike `scrollIntoView`, this never scrolls the page.
    const [top, rung] = [find("li", this.#ladder), find("[aria-current=true]", this.#ladder)];
    this.#ladder.scrollTop = rung?.matches(":not(.nothing)") ? rung.offsetTop - top.offsetTop : 0;
  }

  #countUnseen() {
    const rungs = findAll("li", this.#ladder);
    const count = rungs.filter((rung) => rung.offsetTop > rungs[0].offsetTop).length;
    write(find(".all-prizes b"), count ? `+${show.whole(count)}` : "");
  }

  /**
   * @param {ListedPrize} prize
   * @param {string} tag
   * @param {string} cell the tag of its parts
   */
  #entry({ scores, name = "", multiplier, ways, chance }, tag, cell) {
    const { top, bottom } = multiplier;
    const entry = make(
      tag,
      top > bottom ? "win" : top ? "" : "nothing",
      make(cell, "label", name),
      make(cell, "ways", show.whole(ways)),
      make(cell, "chance", show.chance(chance, 2)),
      make(cell, "pays", show.multiplier(multiplier)),
    );
    this.#scores.set(entry, scores);
    return entry;
  }
}
