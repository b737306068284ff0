// A Hi-Lo round in the history: its cards, with each guess between two of them.

import { cardHistory, makeCardRow } from "families/decisions/script/history.js";
import { say } from "web/script/page.js";
import { historyPanel } from "web/script/panels/history.js";
import { has, matches } from "web/script/storage/shapes.js";
import { makeTrail } from "./calls.js";
import { LOWER } from "./rules.js";

/** @import { Played } from "families/decisions/script/history.js" */

const hasOutcome = has({ outcome: matches(/^(banked|wrong|forfeited)$/) });

/** @param {Played} round */
function hasGuesses({ seen, moves }) {
  return seen.length === moves.length + 1 && moves.every((guess) => guess <= LOWER);
}

export const open = historyPanel(cardHistory({
  check: (round) => hasOutcome(round) && hasGuesses(/** @type {Played} */ (round)),
  outcome: (round) => say(`outcome-${round.outcome}`),
  *details(round) {
    const row = makeCardRow(round.seen.slice(-1));
    row.prepend(...makeTrail(round));
    yield row;
  },
}));
