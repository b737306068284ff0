// A draw in the history. It is rendered from its entry alone, so it outlives an edit.

import { make } from "site/dom.js";
import { lyndonFactors } from "./rules.js";
import { drawFactors } from "./word.js";

/** @import { KindHistory } from "site/panels/history-row.js" */

/** @type {KindHistory} */
export const history = {
  *details({ word }) {
    if (word) yield drawFactors(make("div", `word length-${word.length}`), lyndonFactors(word));
  },
};
