// A Mines round in the history. It is rendered from its entry alone, so it outlives an edit.

import { describe, make } from "web/script/dom.js";
import { finalFace, makeCell } from "families/steps/script/cells.js";
import { say, show } from "web/script/page.js";
import { historyPanel } from "web/script/panels/history.js";
import { sealedDetails } from "web/script/panels/sealed.js";
import { has, isCount, isCounts, matches, optional } from "web/script/storage/shapes.js";

/**
 * @typedef {object} Played A forfeited round has no board or salt, and plain http no receipt.
 * @property {number} rows
 * @property {number} columns
 * @property {number[]} moves
 * @property {number[]} [board]
 * @property {string} [salt]
 * @property {string} [receipt]
 */

const LONGEST_SIDE = 8;
/** @param {unknown} value */
const isSide = (value) => isCount(value) && Number(value) <= LONGEST_SIDE;

/** @type {import("web/script/panels/kind.js").KindHistory<Played>} */
const history = {
  check: has({
    outcome: matches(/^(banked|mine|forfeited)$/),
    rows: isSide,
    columns: isSide,
    moves: isCounts,
    board: optional(isCounts),
  }),
  outcome: (round) => say(`outcome-${round.outcome}`),
  *details(round) {
    yield makeBoard(round);
    yield* sealedDetails(round);
  },
  // The empty "word" keeps the columns where spreadsheets made for release 0.1.0 expect them.
  columns: ["moves", "board", "word", "salt", "receipt"],
  cells: ({ moves, board }) => ({ moves: moves.join(" "), board: board?.join(" ") }),
};

export const open = historyPanel(history);

/** @param {Played} round */
function makeBoard({ rows, columns, moves, board }) {
  const cells = Array.from({ length: rows * columns }, (_, cell) => {
    const move = moves.indexOf(cell) + 1;
    const face = board ? finalFace(cell, { board, moves }, "mine") : move ? "safe" : "available";
    const shown = makeCell("span", face);
    if (move) shown.append(make("b", "", show.whole(move)));
    return shown;
  });
  const picture = make("div", `board small columns-${columns}`, ...cells);
  const lists = { moves: moves.join(", ") || "–", mines: board?.join(", ") ?? "–" };
  return describe(picture, say("past-board", lists));
}
