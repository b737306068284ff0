// The line under a word: its squares, less its own bits, make its score (L3).

import { make } from "web/script/dom.js";
import { show } from "web/script/page.js";
import { inTurn } from "./word.js";

/**
 * @param {HTMLElement} line
 * @param {string[]} factors
 * @param {number} score
 * @param {number} power the mode, which raises the score to it (L4)
 */
export function renderSum(line, factors, score, power) {
  const squares = factors.map(({ length }, place) => {
    return make("span", "plus", place ? " + " : "", make("b", "", show.whole(length ** 2)));
  });
  const points = show.whole(score);
  const terms = [
    ...squares,
    make("span", "less", " − ", make("b", "", show.whole(factors.join("").length))),
    make("span", "total", " = ", make("b", "", points)),
  ];
  if (power > 1) {
    const raised = make("b", "", show.whole(score ** power));
    terms.push(make("span", "raised", points, make("sup", "", show.whole(power)), " = ", raised));
  }
  line.replaceChildren(...inTurn(terms));
  line.style.setProperty("--letters", `${line.textContent?.length}`);
}
