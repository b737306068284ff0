// The history of a one-draw game whose entries hold `result`, `score` and perhaps `pick`.

import { historyPanel } from "web/script/panels/history.js";
import { say } from "web/script/page.js";
import { has, isCount, isCounts, optional } from "web/script/storage/shapes.js";

/** @import { Finished } from "web/script/storage/record.js" */

/** @typedef {{ result: number[], score: number, pick?: number[] }} Drawn */

/**
 * Gives the `open` that a kind's script/history.js exports. The round may have been played under
 * other rules, so `details` and `outcome` should rest on the entry, not on the page's game.
 * @param {(round: Finished & Drawn) => Iterable<Node>} details a picture of the result
 * @param {(round: Finished & Drawn) => string} [outcome] its line in the list
 */
export function drawnHistory(details, outcome = ({ score }) => say("scored", { score })) {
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
