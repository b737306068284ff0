// The guide's word to try. It uses the game's own rules, and no coins.

import { OneDrawGame } from "families/one_draw/script/rules.js";
import { runDrawGuide } from "families/one_draw/script/trial.js";
import { findAll, part, write } from "web/script/dom.js";
import { page, say, show } from "web/script/page.js";
import { fold, wordRules } from "./rules.js";
import { renderFactors, scoreSum } from "./word.js";

/** @import { WordData } from "./rules.js" */

const data = /** @type {WordData} */ (page.game.compiled);
let mode = page.game.modes[0];

/** @returns {(mode: number) => void} what folds the word again */
function tryWord() {
  const bits = findAll("button.bit");
  for (const bit of bits) {
    bit.onclick = () => {
      bit.dataset.bit = bit.textContent = bit.dataset.bit === "1" ? "0" : "1";
      refold();
    };
  }

  function refold() {
    const word = bits.map((bit) => bit.dataset.bit).join("");
    const { factors, score, multiplier } = fold(data, mode, word);
    const values = { sum: scoreSum(factors), score, multiplier: show.multiplier(multiplier) };
    renderFactors(part("word"), factors);
    write(part("trial"), say("trial", values), `${score}`);
  }
  return (chosen) => {
    mode = chosen;
    refold();
  };
}

runDrawGuide(new OneDrawGame(data, wordRules(data)), tryWord());
