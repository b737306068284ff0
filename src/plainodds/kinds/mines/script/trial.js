// The guide's board to try. It uses the game's own rules, and no coins.

import { following } from "families/steps/script/trial.js";
import { lock, part, write } from "web/script/dom.js";
import { runGuide } from "web/script/guide.js";
import { clearRun } from "web/script/guide/run.js";
import { page, say, show } from "web/script/page.js";
import { fraction } from "web/script/rules/fraction.js";
import { Board } from "./board.js";
import { MinesGame } from "./rules.js";

/** @import { MinesData, Position } from "./rules.js" */

const data = /** @type {MinesData} */ (page.game.compiled);
const game = new MinesGame(data);
/** @type {Position} set by the first `mark` */
let position;
let mode = page.game.modes[0];

const board = new Board(part("board"), data.columns, (cell) => {
  const { opened, available } = position;
  if (opened.includes(cell)) mark(opened.filter((other) => other !== cell));
  else if (available.includes(cell)) mark([...opened, cell]);
});

/** @param {number[]} opened */
function mark(opened) {
  clearRun();
  position = game.position(mode, opened);
  position.cells.forEach((odds, cell) => {
    board.renderCell(cell, odds.state, odds);
    lock(board.buttons[cell], odds.state !== "available" && odds.state !== "safe");
  });
  const values = { boards: position.boardsLeft, multiplier: show.multiplier(position.multiplier) };
  // With no cell open there is nothing to bank, and so no multiplier.
  write(part("trial"), say(opened.length ? "trial" : "untried", values), `${position.boardsLeft}`);
}

part("reset").onclick = () => mark([]);
runGuide((chosen) => {
  mode = chosen;
  mark([]);
}, () => {
  if (!position.opened.length) mark(position.available.slice(0, 1));
  const { opened, boardsLeft, multiplier } = position;
  const chance = fraction(boardsLeft, BigInt(data.boards[mode]));
  return following(game, mode, opened, { chance, multiplier });
});
