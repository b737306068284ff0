// Groups of cells, outlined over the board. Pieces of one group that lie apart are joined by an arc.

import { findAll, make, set } from "web/script/dom.js";
import { show } from "web/script/page.js";
import { minesIn } from "./groups.js";

/** @import { Group } from "./groups.js" */

/** @typedef {[x: number, y: number]} Point In cells, from the board's top left corner. */

const SVG = "http://www.w3.org/2000/svg";
/** How far an outline lies within its cells' share of the board, and its corners' radius. */
const [INSET, ROUND] = [0.06, 0.15];
/** How far an arc bows out, which takes it round the pictures of the cells between. */
const BOW = 0.42;
/** @type {Point[]} clockwise */
const HEADINGS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

export class Outlines {
  /**
   * @param {HTMLElement} board
   * @param {number} rows
   * @param {number} columns
   */
  constructor(board, rows, columns) {
    this.rows = rows;
    this.columns = columns;
    this.layer = board.appendChild(make("div", "outlines"));
    set(this.layer, "aria-hidden", true);
    set(this.layer, "data-testid", "groups");
  }

  /**
   * @param {Group[]} groups that share no cell
   * @param {number[] | null} board once it is known, each group bears its number of mines
   * @returns {HTMLElement[]} one for each group
   */
  render(groups, board) {
    /** @type {Set<string>} the places that have a tally */
    const taken = new Set();
    const shown = groups.map((group) => {
      const pieces = this.#pieces(group.cells);
      const arcs = pieces.slice(1).map((piece, at) => arcBetween(pieces[at], piece));
      const path = [...pieces.map(outline), ...arcs.map((arc) => arc.path)].join("");
      const mines = board && minesIn(group, board);
      const figure = make("div", mines === 0 ? "empty" : "", this.#picture(path));
      set(figure, "data-cells", group.cells.join());
      if (mines === null) return figure;
      const places = [...arcs.map((arc) => arc.apex), ...pieces.map(seamOf)];
      const place = places.find((each) => !taken.has(`${each}`)) ?? places[0];
      taken.add(`${place}`);
      figure.append(this.#tally(mines, place));
      return figure;
    });
    this.layer.replaceChildren(...shown);
    return shown;
  }

  /** @param {string} path */
  #picture(path) {
    const picture = document.createElementNS(SVG, "svg");
    set(picture, "viewBox", `0 0 ${this.columns} ${this.rows}`);
    set(picture, "preserveAspectRatio", "none");
    for (const look of ["halo", "line"]) {
      const line = picture.appendChild(document.createElementNS(SVG, "path"));
      set(line, "class", look);
      set(line, "d", path);
    }
    return picture;
  }

  /**
   * @param {number} mines
   * @param {Point} place
   */
  #tally(mines, [x, y]) {
    const [mine, tick] = findAll("#tally .icon").map((icon) => icon.cloneNode(true));
    const tally = make("b", "", show.whole(mines), mine, tick);
    tally.style.left = `${100 * x / this.columns}%`;
    tally.style.top = `${100 * y / this.rows}%`;
    return tally;
  }

  /**
   * A group's cells, by their top left corners, parted into pieces that hang together.
   * @param {number[]} cells
   */
  #pieces(cells) {
    /** @type {Point[][]} */
    let pieces = [];
    for (const cell of cells) {
      const [x, y] = [cell % this.columns, Math.floor(cell / this.columns)];
      const touching = pieces.filter((piece) => {
        return piece.some(([across, down]) => Math.abs(across - x) + Math.abs(down - y) === 1);
      });
      pieces = pieces.filter((piece) => !touching.includes(piece));
      pieces.push([...touching.flat(), [x, y]]);
    }
    return pieces;
  }
}

/**
 * The path round a piece. Each open side of a cell is drawn clockwise, with the corner after it.
 * @param {Point[]} piece
 */
function outline(piece) {
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => piece.some(([across, down]) => across === x && down === y);
  const [side, corner] = [0.5 - INSET, 0.5 - INSET - ROUND];
  return piece.flatMap(([x, y]) =>
    HEADINGS.map(([dx, dy]) => {
      /** @type {(along: number, out: number) => Point} from the cell's top left corner */
      const moved = (along, out) => [x + along * dx + out * dy, y + along * dy - out * dx];
      /** @type {(along: number, out: number) => string} from the cell's middle */
      const at = (along, out) => moved(along, out).map((value) => value + 0.5).join();
      if (has(...moved(0, 1))) return "";
      /** @param {number} end 1 or -1 */
      function reach(end) {
        if (!has(...moved(end, 0))) return end * corner;
        return end * (has(...moved(end, 1)) ? 0.5 + INSET : 0.5);
      }
      const turn = has(...moved(1, 0)) ? "" : `Q${at(side, side)} ${at(side, corner)}`;
      return `M${at(reach(-1), side)}L${at(reach(1), side)}${turn}`;
    })
  ).join("");
}

/**
 * An arc between the nearest cells of two pieces.
 * @param {Point[]} one
 * @param {Point[]} other
 */
function arcBetween(one, other) {
  const pairs = one.flatMap(([x, y]) => other.map(([u, v]) => ({ x, y, dx: u - x, dy: v - y })));
  pairs.sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
  const [{ x, y, dx, dy }] = pairs;
  // The share of the way that lies within the first cell's outline.
  const within = (0.5 - INSET) / Math.max(Math.abs(dx), Math.abs(dy));
  const length = Math.hypot(dx, dy);
  const bow = length < 2 ? 0 : BOW / length;
  /** @type {(along: number, out: number) => Point} */
  const at = (along, out) => [x + 0.5 + along * dx - out * dy, y + 0.5 + along * dy + out * dx];
  return { path: `M${at(within, 0)}Q${at(0.5, 2 * bow)} ${at(1 - within, 0)}`, apex: at(0.5, bow) };
}

/**
 * A place near a piece's middle that hides no cell's picture.
 * @param {Point[]} piece
 * @returns {Point}
 */
function seamOf(piece) {
  const [x, y] = [0, 1].map((axis) => {
    const mean = piece.reduce((sum, point) => sum + point[axis], 0) / piece.length;
    return Math.round(2 * mean + 1) / 2;
  });
  return x % 1 && y % 1 ? [x, y + BOW] : [x, y];
}
