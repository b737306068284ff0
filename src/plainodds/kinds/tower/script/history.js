// A climb in the history. It is rendered from its entry alone, so it outlives an edit.

import { describe, make } from "web/script/dom.js";
import { finalFace, makeCell } from "families/steps/script/cells.js";
import { say, show } from "web/script/page.js";
import { historyPanel } from "web/script/panels/history.js";
import { sealedDetails } from "web/script/panels/sealed.js";
import { has, isCount, isCounts, matches, optional } from "web/script/storage/shapes.js";

/**
 * @typedef {object} Played A forfeited round has no board or salt, and plain http no receipt.
 * @property {number} floors
 * @property {number} doors
 * @property {number[]} moves
 * @property {number[]} [board]
 * @property {string} [salt]
 * @property {string} [receipt]
 */

const [MOST_FLOORS, MOST_DOORS] = [20, 6];
/** @param {number} most */
const upTo = (most) => (/** @type {unknown} */ value) => isCount(value) && Number(value) <= most;

/** @type {import("web/script/panels/kind.js").KindHistory<Played>} */
const history = {
  check: has({
    outcome: matches(/^(banked|trap|forfeited)$/),
    floors: upTo(MOST_FLOORS),
    doors: upTo(MOST_DOORS),
    moves: isCounts,
    board: optional(isCounts),
  }),
  outcome: (round) => say(`outcome-${round.outcome}`),
  *details(round) {
    yield makeTower(round);
    yield* sealedDetails(round);
  },
  columns: ["moves", "board", "salt", "receipt"],
  cells: ({ moves, board }) => ({ moves: moves.join(" "), board: board?.join(" ") }),
};

export const open = historyPanel(history);

/** @param {Played} round */
function makeTower({ floors, doors, moves, board }) {
  const rows = Array.from({ length: floors }, (_, floor) => {
    const cells = Array.from({ length: doors }, (_, door) => floor * doors + door);
    const faces = cells.map((cell) =>
      board ? finalFace(cell, { board, moves }, "trap") : moves.includes(cell) ? "safe" : "passed"
    );
    const number = make("i", "", show.whole(floor + 1));
    const wall = make("span", "wall", ...faces.map((face) => makeCell("span", face)));
    return make("div", "floor", number, wall);
  });
  const lists = { moves: moves.join(", ") || "–", traps: board?.join(", ") ?? "–" };
  return describe(make("div", "tower small", ...rows), say("past-tower", lists));
}
