// The page of a shuffle: the cards gather, are cut and riffled twice, and are dealt face down.

import { runFormulas } from "families/one_draw/formula/script/play.js";
import { data } from "families/one_draw/formula/script/pieces.js";
import { shuffleRules } from "./rules.js";

/** From one place to the next, in percent of a card's width. */
const PITCH = 116;

/**
 * @param {number} at
 * @returns {Keyframe[]}
 */
function shuffling(at) {
  const [middle, side] = [((data.length - 1) / 2 - at) * PITCH, at % 2 ? 1 : -1];
  const dealt = 0.58 + 0.24 * at / (data.length - 1);
  /** @type {(offset: number, x: number, y: number, turn: number) => Keyframe} */
  const pose = (offset, x, y, turn) => {
    return { offset, transform: `translate(${x}%, ${y}%) rotate(${turn}deg)`, easing: "ease-out" };
  };
  const stacked = (/** @type {number} */ offset) => pose(offset, middle, -2 * at, 0);
  return [
    pose(0, 0, 0, 0),
    stacked(0.14),
    pose(0.25, middle + side * 70, -3 * at, side * 14),
    stacked(0.35),
    pose(0.46, middle - side * 70, -3 * at, side * -14),
    stacked(0.56),
    stacked(dealt),
    pose(dealt + 0.16, 0, 0, 0),
    pose(1, 0, 0, 0),
  ];
}

runFormulas(shuffleRules(data), (places, duration) => {
  places.forEach((place, at) => place.animate(shuffling(at), duration));
});
