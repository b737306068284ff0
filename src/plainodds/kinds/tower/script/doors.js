// How a door looks, on the page and in the history.

import { find, make, set } from "site/dom.js";

/** @import { DoorState } from "./rules.js" */

/** @typedef {DoorState | "trap" | "hit" | "unopened"} Face */

/**
 * @param {"button" | "span"} tag
 * @param {Face} face
 */
export function makeDoor(tag, face) {
  const door = make(tag, "cell", find(".door-icon .icon").cloneNode(true));
  renderFace(door, face);
  return door;
}

/**
 * @param {HTMLElement} door
 * @param {Face} face
 */
export function renderFace(door, face) {
  set(door, "data-face", face);
  set(find("use", door), "href", `#icon-${face}`);
}

/**
 * How a door looks once the round is over and its board is known.
 * @param {number} cell
 * @param {number[]} board
 * @param {number[]} moves
 * @returns {Face}
 */
export function finalFace(cell, board, moves) {
  if (board.includes(cell)) return moves.includes(cell) ? "hit" : "trap";
  return moves.includes(cell) ? "safe" : "unopened";
}
