// The history of a one-draw game whose entries hold `result`, `score` and perhaps `pick`.

import { historyPanel } from "web/script/panels/history.js";
import { page, say } from "web/script/page.js";
import { has, isCount, isCounts, optional } from "web/script/storage/shapes.js";
import { data, scoreName } from "./why.js";

/** @import { Finished } from "web/script/storage/record.js" */

/** @typedef {{ result: number[], score: number, pick?: number[] }} Drawn */

/**
 * Gives the `open` that a kind's script/history.js exports. The round may have been played under
 * other rules, so `details` and `outcome` should rest on the entry, not on the page's game.
 * @param {(round: Finished & Drawn) => Iterable<Node>} details a picture of the result
 * @param {(round: Finished & Drawn) => string} [outcome] its line in the list
 */
export function drawnHistory(details, outcome = scoreLine) {
  return historyPanel({
    check: has({ result: isCounts, score: isCount, pick: optional(isCounts) }),
    outcome,
    details,
    columns: ["result", "score", "pick"],
    cells: ({ result, score, pick }) => ({
      result: result.join(" "),
      score,
      pick: pick?.join(" "),
    }),
  });
}

/**
 * Under other rules the score may have had another name.
 * @param {Finished & Drawn} round
 */
function scoreLine({ rules, mode, score }) {
  const isCurrent = rules === page.game.rules && mode in data.modes;
  return isCurrent ? scoreName(mode, score) : say("score", { score, count: score });
}
