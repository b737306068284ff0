// A draw in the history. It is rendered from its entry alone, so it outlives an edit.

import { make } from "web/script/dom.js";
import { say } from "web/script/page.js";
import { historyPanel } from "web/script/panels/history.js";
import { has, matches } from "web/script/storage/shapes.js";
import { lyndonFactors, scoreOf } from "./rules.js";
import { renderFactors } from "./word.js";

/** @type {import("web/script/panels/kind.js").KindHistory<{ word: string }>} */
const history = {
  check: has({ word: matches(/^[01]{1,12}$/) }),
  outcome: ({ word }) => say("score", { score: scoreOf(word), count: scoreOf(word) }),
  *details({ word }) {
    yield renderFactors(make("div", `word length-${word.length}`), lyndonFactors(word));
  },
  // The empty ones keep "word" where spreadsheets made for release 0.1.0 expect it.
  columns: ["moves", "board", "word", "salt", "receipt"],
  // Spaced out, or a spreadsheet would take the word for a number and drop its zeros.
  cells: ({ word }) => ({ word: word.split("").join(" ") }),
};

export const open = historyPanel(history);
