// Cards slide in from the dealer's corner, face down, and turn over only once they have been paid.

import { turnOver } from "families/one_draw/formula/script/turning.js";
import { data } from "families/one_draw/formula/script/pieces.js";
import { find } from "web/script/dom.js";
import { playSound } from "web/script/game/sound.js";

/** How long a card slides, as a share of the draw. */
const SLIDE = 0.4;

/** @type {import("families/one_draw/formula/script/play.js").Motion} */
export const motion = {
  animate(places, duration, after) {
    places.forEach((place, at) => {
      const delay = duration * (0.9 - SLIDE) * at / Math.max(1, places.length - 1);
      const fromTheRight = (data.columns - at % data.columns) * 116;
      const start = `translate(${fromTheRight}%, -130%) rotate(40deg)`;
      find(".piece", place).animate({ transform: [start, "none"], opacity: [0, 1, 1, 1] }, {
        delay,
        duration: duration * SLIDE,
        easing: "ease-out",
        fill: "backwards",
      });
      after(delay, () => playSound("tick"));
    });
  },
  land: turnOver,
};
