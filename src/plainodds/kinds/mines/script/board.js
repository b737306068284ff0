// A board on the page: its cells' faces and labels, and moving among them with the arrow keys.

import { find, findAll, make, set, write } from "site/dom.js";
import { say, show } from "site/page.js";

/** @import { Fraction } from "site/rules/fraction.js" */
/** @import { CellOdds } from "./rules.js" */

/** @typedef {CellOdds["state"] | "mine" | "hit" | "unopened"} Face */

export class Board {
  /**
   * @param {HTMLElement} grid
   * @param {number} columns
   * @param {(cell: number) => void} onChoose
   */
  constructor(grid, columns, onChoose) {
    this.columns = columns;
    this.cells = findAll(".cell", grid);
    this.current = 0;
    this.cells.forEach((button, cell) => {
      // No guard against double clicks: a phone counts quick taps on neighbouring cells as one.
      button.onclick = () => onChoose(cell);
      button.onfocus = () => this.#makeCurrent(cell);
    });
    grid.onkeydown = (event) => this.#move(event);
  }

  focus() {
    this.cells[this.current].focus();
  }

  /**
   * @param {number} cell
   * @param {Face} face
   * @param {CellOdds | null} odds to print on it
   */
  drawCell(cell, face, odds) {
    const button = this.cells[cell];
    const place = { row: Math.floor(cell / this.columns) + 1, column: cell % this.columns + 1 };
    const multiplier = face === "available" && odds?.multiplier;
    // Small cells have room for fewer digits.
    const small = this.columns > 4 || this.cells.length > 4 * this.columns;
    const chance = multiplier ? show.chance(odds.safeChance, small ? 0 : 1) : "";
    const pays = multiplier ? shortened(multiplier, small) : "";
    drawFace(button, face);
    set(button, "aria-label", say(pays ? "cell-odds" : `cell-${face}`, { ...place, chance, pays }));
    write(find(".chance", button), chance);
    write(find(".pays", button), pays);
  }

  /** @param {number} cell */
  #makeCurrent(cell) {
    this.cells[this.current].tabIndex = -1;
    this.cells[this.current = cell].tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const { columns, current, cells } = this;
    const rowStart = current - current % columns;
    const rowEnd = rowStart + columns - 1;
    const target = {
      ArrowLeft: Math.max(rowStart, current - 1),
      ArrowRight: Math.min(rowEnd, current + 1),
      ArrowUp: current - columns,
      ArrowDown: current + columns,
      Home: rowStart,
      End: rowEnd,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    cells[target]?.focus();
  }
}

/**
 * A multiplier in as many digits as a cell can hold.
 * @param {Fraction} multiplier
 * @param {boolean} small
 */
function shortened(multiplier, small) {
  const most = small ? 999n : 99_999n;
  const whole = multiplier.top / multiplier.bottom;
  if (whole > most) return `×${show.whole(most)}+`;
  return show.multiplier(multiplier, small ? 3 - `${whole}`.length : whole < 1000n ? 4 : 0);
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
  const cell = make("span", "cell", find("svg.icon").cloneNode(true), make("b", "", caption));
  drawFace(cell, face);
  return cell;
}

/**
 * @param {HTMLElement} cell
 * @param {Face} face
 */
function drawFace(cell, face) {
  set(cell, "data-face", face);
  set(find("use", cell), "href", `#icon-${face}`);
}
