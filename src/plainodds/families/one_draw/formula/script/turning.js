// Cards that were dealt face down turn over, one after another and all in the same way.

import { find, findAll, prefersStillness } from "web/script/dom.js";
import { plainPiece } from "./pieces.js";

/** Half a card's turn, and the time from the first card's turn to the last one's. */
const [HALF_TURN_MS, RIPPLE_MS] = [110, 240];

/** @param {HTMLElement} row with the result on show */
export function turnOver(row) {
  if (prefersStillness()) return;
  findAll(".place", row).forEach((place, at, places) => {
    const [face, back] = [find(".piece", place), place.appendChild(plainPiece())];
    const [delay, duration] = [RIPPLE_MS * at / Math.max(1, places.length - 1), HALF_TURN_MS];
    const away = back.animate({ transform: ["none", "scaleX(0)"] }, {
      delay,
      duration,
      fill: "both",
    });
    away.onfinish = () => back.remove();
    face.animate(
      { transform: ["scaleX(0)", "none"] },
      { delay: delay + duration, duration, fill: "backwards" },
    );
  });
}
