// The prizes of a round, step by step, in a wide screen's spare room.

import { make, part, set } from "web/script/dom.js";
import { show } from "web/script/page.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */

/** @typedef {{ multiplier: Fraction, chance: Fraction }} Rung The chance is a whole round's. */

/** A chance below one in so many gets more decimals. */
const RARE = 100n;

/**
 * @param {Rung[]} rungs from the first step on
 * @param {number} reached how many steps were safe
 */
export function renderLadder(rungs, reached) {
  const rows = rungs.map(({ multiplier, chance }, at) => {
    const places = chance.top * RARE < chance.bottom ? 3 : 1;
    const texts = [show.whole(at + 1), show.multiplier(multiplier), show.chance(chance, places)];
    const row = make("tr", "rung", ...texts.map((text) => make("td", "", text)));
    set(row, "aria-current", at + 1 === reached);
    return row;
  });
  part("ladder").replaceChildren(...rows);
  // A long ladder keeps the step reached in its middle. Nothing else on the page may scroll.
  const [frame, row] = [part("prizes"), rows[reached - 1]];
  const below = row && row.getBoundingClientRect().top - frame.getBoundingClientRect().top;
  frame.scrollTop = row ? frame.scrollTop + below - frame.clientHeight / 2 : 0;
}
