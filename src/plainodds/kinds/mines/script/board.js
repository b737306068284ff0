// A board on the page: its cells' faces, labels and odds.

import { findAll, set, write } from "web/script/dom.js";
import { renderFace } from "families/steps/script/cells.js";
import { Grid } from "web/script/game/grid.js";
import { say, show } from "web/script/page.js";

/** @import { CellOdds } from "./rules.js" */

/** The digits of a multiplier that a cell has room for. */
const DIGITS = { large: 5, small: 3 };

export class Board extends Grid {
  /** @type {(CellOdds | null)[]} by cell, the odds that are printed on it */
  #odds = [];

  /**
   * @param {HTMLElement} grid
   * @param {number} columns
   * @param {(cell: number) => void} onChoose
   */
  constructor(grid, columns, onChoose) {
    super(findAll(".cell", grid), columns);
    this.buttons.forEach((button, cell) => {
      button.onclick = () => onChoose(cell);
      button.onpointermove = () => set(button, "title", this.oddsInFull(cell));
    });
  }

  /**
   * @param {number} cell
   * @param {string} face
   * @param {CellOdds | null} odds to print on it
   */
  renderCell(cell, face, odds) {
    const { columns, buttons: { [cell]: button, length } } = this;
    const shown = this.#odds[cell] = face === "available" ? odds : null;
    const small = columns > 4 || length > 4 * columns;
    const digits = small ? DIGITS.small : DIGITS.large;
    const chance = shown ? show.chance(shown.safeChance, small ? 0 : 1) : "";
    const pays = shown?.multiplier ? show.shortMultiplier(shown.multiplier, digits) : "";
    const [, first, second] = /** @type {Iterable<HTMLElement>} */ (button.children);
    renderFace(button, face);
    set(button, "aria-label", `${say(`cell-${face}`, this.#place(cell))} ${chance} ${pays}`.trim());
    button.removeAttribute("title");
    write(first, chance);
    write(second, pays);
  }

  /**
   * A cell has room for a few digits only. Empty where it shows none.
   * @param {number} cell
   */
  oddsInFull(cell) {
    const odds = this.#odds[cell];
    if (!odds?.multiplier) return "";
    const [chance, pays] = [show.chance(odds.safeChance, 2), show.multiplier(odds.multiplier)];
    return say("cell-odds", { ...this.#place(cell), chance, pays });
  }

  /** @param {number} cell */
  #place(cell) {
    return { row: Math.floor(cell / this.columns) + 1, column: cell % this.columns + 1 };
  }
}
