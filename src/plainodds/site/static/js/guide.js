// The guide's things to try. They use the games' own rules, and no coins.

import { findAll, lock, part, set, write } from "../dom.js";
import { Board } from "../game/board.js";
import { drawFactors, scoreSum } from "../game/word.js";
import { page, say, show } from "../page.js";
import { MinesGame } from "../rules/mines.js";
import { fold } from "../rules/words.js";
import { joinSite } from "../site.js";

/** @import { Position } from "../rules/mines.js" */

let mode = page.game.modes[0];

/** @returns {() => void} what starts the trial afresh */
function tryMines() {
  const game = new MinesGame(page.game.mines);
  /** @type {Position} set by the first `mark` */
  let position;
  const board = new Board(part("board"), page.game.mines.columns, (cell) => {
    const { opened, available } = position;
    if (opened.includes(cell)) mark(opened.filter((other) => other !== cell));
    else if (available.includes(cell)) mark([...opened, cell]);
  });

  /** @param {number[]} opened */
  function mark(opened) {
    position = game.position(mode, opened);
    position.cells.forEach((odds, cell) => {
      board.drawCell(cell, odds.state, odds);
      lock(board.cells[cell], odds.state !== "available" && odds.state !== "safe");
    });
    const values = {
      boards: position.boardsLeft,
      multiplier: show.multiplier(position.multiplier),
    };
    write(part("trial"), say("trial-mines", values), `${position.boardsLeft}`);
  }
  part("reset").onclick = () => mark([]);
  return () => mark([]);
}

/** @returns {() => void} what folds the word again */
function tryWord() {
  const bits = findAll("button.bit");
  for (const bit of bits) {
    bit.onclick = () => {
      bit.dataset.bit = bit.textContent = bit.dataset.bit === "1" ? "0" : "1";
      refold();
    };
  }

  function refold() {
    const word = bits.map((bit) => bit.dataset.bit).join("");
    const { factors, score, multiplier } = fold(page.game.word, mode, word);
    const values = { sum: scoreSum(factors), score, multiplier: show.multiplier(multiplier) };
    drawFactors(part("word"), factors);
    write(part("trial"), say("trial-word", values), `${score}`);
  }
  return refold;
}

const restart = page.game.kind === "mines" ? tryMines() : tryWord();
const choices = findAll("[data-mode]");

/** @param {HTMLElement} chosen */
function chooseMode(chosen) {
  mode = Number(chosen.dataset.mode);
  for (const choice of choices) set(choice, "aria-pressed", choice === chosen);
  restart();
}

for (const choice of choices) choice.onclick = () => chooseMode(choice);
chooseMode(choices[0]);
part("try").hidden = false;
joinSite();
