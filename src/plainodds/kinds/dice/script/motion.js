// Dice are thrown in and tumble, and coins spin in the air.
// They are still turning when the result lands, so no face but the true one is ever seen at rest.

import { data, makePiece } from "families/one_draw/formula/script/pieces.js";
import { make } from "web/script/dom.js";
import { playSound } from "web/script/game/sound.js";

const [UP, DOWN] = ["ease-out", "ease-in"];
/** It slows down, and does not stop. */
const SLOWING = "cubic-bezier(.25, .4, .7, .85)";
/** When dice strike the table, as shares of the roll. */
const BOUNCES = [0.22, 0.58, 0.84];
/**
 * The share of the roll in which the dice get their sides, one die after another. All at once, and
 * in the frame that takes the stake, they would hold up a slow phone.
 */
const LETTING_GO = 0.15;

/**
 * @param {number} at
 * @returns {Keyframe[]}
 */
function throwing(at) {
  const distance = -170 - at * 37 % 40;
  /** @type {(offset: number, high: number, easing: string) => Keyframe} */
  const pose = (offset, high, easing) => {
    const [x, y, scale] = [
      distance * (1 - offset) ** 2,
      -(8 + at * 7 % 18) * high,
      0.7 + 0.2 * high,
    ];
    return { offset, transform: `translate(${x}%, ${y}%) scale(${scale})`, easing };
  };
  return [
    pose(0, 1, DOWN),
    pose(BOUNCES[0], 0, UP),
    pose(0.4, 0.7, DOWN),
    pose(BOUNCES[1], 0, UP),
    pose(0.71, 0.3, DOWN),
    pose(BOUNCES[2], 0, UP),
    pose(1, 0.15, DOWN),
  ];
}

/** It ends on a corner, with no face up. @param {number} at */
function tumbling(at) {
  const side = at % 2 ? 1 : -1;
  const start = `rotateX(${620 + at * 53}deg) rotateY(${side * (410 + at * 71)}deg)`;
  const end = `rotateX(${-25 - at * 11 % 30}deg) rotateY(${side * (30 + at * 17 % 30)}deg)`;
  return { transform: [start, end] };
}

const TOSSING = [
  { transform: "none", easing: UP },
  { transform: "translateY(-25%) scale(1.2)", easing: DOWN },
  { transform: "none" },
];

/** It ends on its edge. @param {number} at */
function flipping(at) {
  return { transform: ["rotateX(0turn)", `rotateX(${3.25 + at % 3 / 2}turn)`] };
}

const { name, sides, flight, turning } = data.top > 2
  ? { name: "cube", sides: 6, flight: throwing, turning: tumbling }
  : { name: "disc", sides: 2, flight: () => TOSSING, turning: flipping };

/** @param {number} at */
function makeBody(at) {
  // A die of many faces shows high ones too, or every roll would seem to be going low.
  const step = Math.max(1, Math.floor(data.top / sides));
  const faces = Array.from({ length: sides }, (_, side) => (at + side * step) % data.top + 1);
  return make("span", name, ...faces.map((face) => make("span", "", makePiece(face))));
}

/** @type {import("families/one_draw/formula/script/play.js").Motion} */
export const motion = {
  animate(places, duration, after) {
    places.forEach((place, at) => {
      place.animate(flight(at), { duration, fill: "forwards" });
      const delay = duration * LETTING_GO * at / places.length;
      after(delay, () => {
        const body = makeBody(at);
        place.replaceChildren(body);
        const timing = { duration: duration - delay, easing: SLOWING };
        body.animate(turning(at), { ...timing, fill: "forwards" });
      });
    });
    for (const share of BOUNCES) after(share * duration, () => playSound("tick", -12));
  },
};
