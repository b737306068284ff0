// How a cell looks, on the page and in the history. A face's picture is `#icon-<face>`.

import { find, make, set } from "web/script/dom.js";

/**
 * @param {"button" | "span"} tag
 * @param {string} face
 */
export function makeCell(tag, face) {
  const cell = make(tag, "cell", find(".cell .icon").cloneNode(true));
  renderFace(cell, face);
  return cell;
}

/**
 * @param {HTMLElement} cell
 * @param {string} face
 */
export function renderFace(cell, face) {
  // Changing a picture is slow, so a face with none only hides the last one, in its styles.
  const icon = `#icon-${face}`;
  if (set(cell, "data-face", face) && find(icon)) set(find("use", cell), "href", icon);
}

/**
 * How a cell looks once the round is over and its board is known.
 * @param {number} cell
 * @param {{ board: number[], moves: number[] }} round
 * @param {string} losing the face of a cell that loses
 */
export function finalFace(cell, { board, moves }, losing) {
  if (board.includes(cell)) return moves.includes(cell) ? "hit" : losing;
  return moves.includes(cell) ? "safe" : "unopened";
}
