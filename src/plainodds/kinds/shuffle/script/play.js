// The page of a shuffle: the cards gather, are cut and riffled twice, and are dealt face down.
// They turn over only once they have been paid.

import { runFormulas } from "families/one_draw/formula/script/play.js";
import { data } from "families/one_draw/formula/script/pieces.js";
import { turnOver } from "families/one_draw/formula/script/turning.js";
import { playSound } from "web/script/game/sound.js";
import { addArcs } from "./arcs.js";
import { shuffleRules } from "./rules.js";

/** From one place to the next, in percent of a card's width. */
const PITCH = 116;

/** When a card leaves the pack, as a share of the draw. @param {number} at */
function dealtAt(at) {
  return 0.58 + 0.24 * at / (data.length - 1);
}

/**
 * @param {number} at
 * @returns {Keyframe[]}
 */
function shuffling(at) {
  const [middle, side] = [((data.length - 1) / 2 - at) * PITCH, at % 2 ? 1 : -1];
  const dealt = dealtAt(at);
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

runFormulas(shuffleRules(data), {
  animate(places, duration, after) {
    places.forEach((place, at) => {
      place.animate(shuffling(at), duration);
      after(dealtAt(at) * duration, () => playSound("tick"));
    });
  },
  land(row, draw) {
    turnOver(row);
    addArcs(row, draw);
  },
});
