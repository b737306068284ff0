// A board on the page: its cells' faces, labels and odds.

import { find, findAll, make, set, write } from "site/dom.js";
import { Grid } from "site/game/grid.js";
import { say, show } from "site/page.js";

/** @import { CellOdds } from "./rules.js" */

/** @typedef {CellOdds["state"] | "mine" | "hit" | "unopened"} Face */

/** The digits of a multiplier that a cell has room for. */
const DIGITS = { large: 5, small: 3 };

export class Board {
  /**
   * @param {HTMLElement} grid
   * @param {number} columns
   * @param {(cell: number) => void} onChoose
   */
  constructor(grid, columns, onChoose) {
    this.columns = columns;
    this.cells = findAll(".cell", grid);
    this.grid = new Grid(this.cells, columns);
    this.cells.forEach((button, cell) => button.onclick = () => onChoose(cell));
  }

  focus() {
    this.grid.focus();
  }

  /**
   * @param {number} cell
   * @param {Face} face
   * @param {CellOdds | null} odds to print on it
   */
  renderCell(cell, face, odds) {
    const { columns, cells: { [cell]: button, length } } = this;
    const place = { row: Math.floor(cell / columns) + 1, column: cell % columns + 1 };
    const multiplier = face === "available" && odds?.multiplier;
    const small = columns > 4 || length > 4 * columns;
    const digits = small ? DIGITS.small : DIGITS.large;
    const chance = multiplier ? show.chance(odds.safeChance, small ? 0 : 1) : "";
    const pays = multiplier ? show.shortMultiplier(multiplier, digits) : "";
    const inFull = multiplier &&
      { ...place, chance: show.chance(odds.safeChance, 2), pays: show.multiplier(multiplier) };
    renderFace(button, face);
    set(button, "aria-label", `${say(`cell-${face}`, place)} ${chance} ${pays}`.trim());
    set(button, "title", inFull ? say("cell-odds", inFull) : "");
    write(find(".chance", button), chance);
    write(find(".pays", button), pays);
  }
}

/**
 * How a cell looks once the round is over and its board is known.
 * @param {number} cell
 * @param {number[]} board
 * @param {number[]} moves
 * @returns {Face}
 */
export function finalFace(cell, board, moves) {
  if (board.includes(cell)) return moves.includes(cell) ? "hit" : "mine";
  return moves.includes(cell) ? "safe" : "unopened";
}

/**
 * A cell that is only looked at.
 * @param {Face} face
 * @param {string} caption
 */
export function makeCell(face, caption) {
  const icon = find("button.cell .icon").cloneNode(true);
  const cell = make("span", "cell", icon, make("b", "", caption));
  renderFace(cell, face);
  return cell;
}

/**
 * @param {HTMLElement} cell
 * @param {Face} face
 */
function renderFace(cell, face) {
  set(cell, "data-face", face);
  set(find("use", cell), "href", `#icon-${face}`);
}
