// The page of a word game: bits fall, the word parts into factors, and each grows into a square.

import { runDraws } from "families/one_draw/script/play.js";
import { find, findAll, part, prefersStillness, set, write } from "web/script/dom.js";
import { playSound } from "web/script/game/sound.js";
import { page, say } from "web/script/page.js";
import { lyndonFactors, wordRules } from "./rules.js";
import { renderSum } from "./sum.js";
import { inTurn, makeBit, makeSquare, renderFactors } from "./word.js";

/** @import { Stage } from "families/one_draw/script/play.js" */
/** @import { WordData } from "./rules.js" */

const data = /** @type {WordData} */ (page.game.compiled);
const [fold, unfolded, word] = [find(".fold"), find(".unfolded"), part("word")];

/** How long one bit takes to fall, in milliseconds. */
const FALL = 170;
/** The squares start this long after the result, as both in one frame would stall a slow phone. */
const PAUSE = 60;
/** At this speed a word has unfolded before the next one of a series lands. */
const HASTE = 4;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let growing;

function growSquares() {
  set(fold, "data-state", "folded");
  if (find("main").dataset.phase !== "gap") return;
  for (const motion of fold.getAnimations({ subtree: true })) motion.playbackRate = HASTE;
}

/** @type {Stage} */
const stage = {
  // The last squares stay in the page to fade, as a gap in a series is too short to see them in.
  reset() {
    clearTimeout(growing);
    set(fold, "data-state", "waiting");
    unfolded.replaceChildren(...Array.from({ length: data.length }, () => makeBit("")));
    set(word, "aria-label", say("no-word"));
    set(word, "data-value", "");
  },

  // A bit falls face down. The last lands with the result, so no word is known before it is paid.
  animate({ result }, duration, after) {
    const beat = (duration - FALL) / (data.length - 1);
    fold.style.setProperty("--fall", `${FALL}ms`);
    fold.style.setProperty("--between-falls", `${beat}ms`);
    set(fold, "data-state", "falling");
    inTurn(findAll(".bit", unfolded)).slice(0, -1).forEach((tile, place) => {
      after(FALL + place * beat, () => {
        write(tile, `${result[place]}`);
        set(tile, "data-bit", result[place]);
        playSound("tick");
      });
    });
  },

  land({ mode, result, score }) {
    const factors = lyndonFactors(result.join(""));
    set(renderFactors(word, factors), "data-value", result.join(""));
    renderSum(find(".sum"), factors, score, mode);
    set(fold, "data-state", "parted");
    if (prefersStillness()) growSquares();
    else growing = setTimeout(growSquares, PAUSE);
  },

  entry: ({ result }) => ({ word: result.join("") }),
};

fold.style.setProperty("--length", `${data.length}`);
// Before a draw, a few faint squares show how fast they grow with their sides.
for (let side = data.length; side; side >>= 1) {
  find(".lesson").prepend(makeSquare(side, data.length));
}
runDraws(wordRules(data), () => stage);
