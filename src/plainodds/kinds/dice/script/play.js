// The page of a dice game: dice are thrown in and bounce to rest, and coins spin in the air.

import { data, makePiece } from "families/one_draw/formula/script/pieces.js";
import { runFormulas } from "families/one_draw/formula/script/play.js";
import { diceRules } from "./rules.js";

const [UP, DOWN] = ["ease-out", "ease-in"];

/** @param {number} at */
function throwing(at) {
  const side = at % 2 ? 1 : -1;
  /** @type {(left: number, high: number, easing: string) => Keyframe} */
  const pose = (left, high, easing) => {
    const [x, turn] = [side * left * (40 + at * 23 % 50), side * left * (540 + at * 90)];
    return { transform: `translate(${x}%, ${-high}%) rotate(${turn}deg)`, easing };
  };
  return [
    pose(1, 45, DOWN),
    pose(0.65, -8, UP),
    pose(0.4, 24, DOWN),
    pose(0.2, -4, UP),
    pose(0.08, 9, DOWN),
    pose(0, 0, UP),
  ];
}

/** @param {number} at */
function tossing(at) {
  const turns = 3 + at % 2;
  return [
    { transform: "translateY(0) rotateX(0turn) scale(1)", easing: UP },
    { transform: `translateY(-35%) rotateX(${turns / 2}turn) scale(1.15)`, easing: DOWN },
    { transform: `translateY(0) rotateX(${turns}turn) scale(1)` },
  ];
}

/** Two faces take turns by opacity alone, which needs no painting. They are the same in every roll. */
const FLASHING = { opacity: [0, 1, 0, 1, 0, 1, 0], easing: "step-end" };

runFormulas(diceRules(data), (places, duration) => {
  places.forEach((place, at) => {
    const [under, over] = [at, at + Math.ceil(data.top / 2)].map((face) =>
      makePiece(face % data.top + 1)
    );
    place.replaceChildren(under, over);
    place.animate((data.top > 2 ? throwing : tossing)(at), duration);
    over.animate(FLASHING, duration);
  });
});
