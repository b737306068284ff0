// A Mines round in the history. It is rendered from its entry alone, so it outlives an edit.

import { describe, make } from "site/dom.js";
import { sealedText } from "site/game/receipt.js";
import { say, show } from "site/page.js";
import { finalFace, makeCell } from "./board.js";

/** @import { KindHistory } from "site/panels/history-row.js" */
/** @import { Finished } from "site/storage/record.js" */

/** @type {KindHistory} */
export const history = {
  *details(round) {
    const { receipt, salt, board } = round;
    if (round.rows) yield makeBoard(round);
    if (receipt) yield make("p", "", say("receipt"), make("code", "hash", receipt));
    if (salt && board) {
      yield make("p", "", say("sealed"), make("code", "hash", sealedText(salt, board)));
    }
  },
};

/** @param {Finished} round */
function makeBoard({ rows = 0, columns = 0, moves = [], board }) {
  const cells = Array.from({ length: rows * columns }, (_, cell) => {
    const move = moves.indexOf(cell) + 1;
    const face = board ? finalFace(cell, board, moves) : move ? "safe" : "available";
    return makeCell(face, move ? show.whole(move) : "");
  });
  const picture = make("div", `board small columns-${columns}`, ...cells);
  const lists = { moves: moves.join(", ") || "–", mines: board?.join(", ") ?? "–" };
  return describe(picture, say("past-board", lists));
}
