// The page of a word game: bits land one by one, and fold into factors.

import { runDraws } from "families/one_draw/script/play.js";
import { find, findAll, make, part, set, write } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { lyndonFactors, wordRules } from "./rules.js";
import { makeBit, renderFactors, scoreSum } from "./word.js";

/** @import { Stage } from "families/one_draw/script/play.js" */
/** @import { WordData } from "./rules.js" */

const data = /** @type {WordData} */ (page.game.own);
const word = part("word");

/** @type {Stage} */
const stage = {
  reset() {
    const tiles = Array.from({ length: data.length }, () => makeBit(""));
    word.replaceChildren(make("span", "bits", ...tiles));
    set(word, "aria-label", say("no-word"));
    set(word, "data-value", "");
    write(find("#sum"), "");
    write(find("#total"), "");
  },

  // The last bit lands with the result, so the word is never known before it is paid.
  animate({ result }, duration, after) {
    findAll(".bit", word).slice(0, -1).forEach((tile, at) => {
      after(duration * (at + 1) / data.length, () => tile.replaceWith(makeBit(`${result[at]}`)));
    });
  },

  land({ result, score }) {
    const factors = lyndonFactors(result.join(""));
    set(renderFactors(word, factors), "data-value", result.join(""));
    write(find("#sum"), scoreSum(factors));
    write(find("#total"), show.whole(score));
  },

  entry: ({ result }) => ({ word: result.join("") }),
};

runDraws(wordRules(data), () => stage);
