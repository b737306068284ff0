// The page of a Mines game.

import { find, lock, onPress, part, set, write } from "site/dom.js";
import { page, say, show } from "site/page.js";
import { canBank, canOpen, MinesGame } from "./rules.js";
import { randomBelow, secureBytes } from "site/rules/random.js";
import { grossReturn, parseAmount } from "site/rules/wallet.js";
import { Board, finalFace } from "./board.js";
import { canSeal, seal, sealedText } from "site/game/receipt.js";
import { runGame } from "site/game/shell.js";
import { playSound } from "site/game/sound.js";
import { drawPrize, notify } from "site/game/table-view.js";

/** @import { Position, Round } from "./rules.js" */
/** @import { Seal } from "site/game/receipt.js" */
/** @import { Table } from "site/game/table.js" */

/** @import { MinesData } from "./rules.js" */

const data = /** @type {MinesData} */ (page.game.own);
const { rows, columns } = data;
const game = new MinesGame(data);

class MinesPage {
  /** @type {Round | null} running, or finished and still on show */
  round = null;
  /** @type {Seal | null} */
  seal = null;
  /** @type {unknown[]} what the board on the page was drawn from */
  #drawn = [];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.board = new Board(part("board"), columns, (cell) => this.open(cell));
    onPress(part("start"), () => this.start());
    onPress(part("bank"), () => this.bank());
    onPress(part("pick"), () => this.pick());
    find(".actions").onkeydown = (event) => {
      if (!event.key.startsWith("Arrow") || event.altKey) return;
      event.preventDefault();
      this.board.focus();
    };
    if (!canSeal()) notify("no-receipts");
  }

  clear = () => {
    this.round = this.seal = null;
  };

  start() {
    const { table } = this;
    if (!table.canStart) return;
    const round = game.start(table.mode, secureBytes);
    table.withTurn((seal) => {
      const play = { rows, columns, moves: [], receipt: seal?.receipt };
      if (!table.startRound("playing", play)) return;
      Object.assign(this, { round, seal });
      playSound("start");
      table.update(say("started", { mines: table.mode }));
    }, seal(round.board, secureBytes));
  }

  /** @param {number} cell */
  open(cell) {
    const { round, table } = this;
    if (round?.outcome !== "playing") {
      // A late tap must not wipe out the result of the round that it missed.
      if (!round && table.canStart) table.update(say("start-first"));
    } else if (canOpen(round, cell)) this.#advance(game.open(round, cell));
    else if (!round.moves.includes(cell)) table.update(whyClosed(round, cell));
  }

  pick() {
    if (this.round?.outcome !== "playing") return;
    const { available } = this.round.position;
    this.open(available[Number(randomBelow(BigInt(available.length), secureBytes))]);
  }

  bank() {
    if (this.round && canBank(this.round)) this.#advance(game.bank(this.round));
  }

  /** @param {Round} round */
  #advance(round) {
    const { table } = this;
    const { outcome, multiplier, moves, board, position } = round;
    this.round = round;
    if (outcome === "playing") {
      if (!table.noteMove({ moves })) return;
      playSound("safe", Math.min(moves.length, 12));
      const paid = show.coins(grossReturn(table.stake, multiplier));
      return table.update(say("safe", { multiplier: show.multiplier(multiplier), paid }));
    }
    const figures = table.finishRound({ outcome, multiplier, moves, board, salt: this.seal?.salt });
    if (!figures) return;
    playSound(outcome === "mine" ? "mine" : table.verdict || "loss");
    table.rest(say(position.available.length ? outcome : "banked-itself", figures));
  }

  draw = () => {
    const { round, table, seal } = this;
    const position = round?.position ?? game.opening(table.mode);
    const playing = round?.outcome === "playing";
    const finished = round && !playing;
    this.#drawBoard(round, position, table.settings.read().odds);

    const bankable = round && canBank(round) ? grossReturn(table.stake, round.multiplier) : null;
    const paid = table.result ? parseAmount(table.result.return) : 0n;
    drawPrize((round ?? position).multiplier, bankable ?? paid);
    const left = position.boardsLeft;
    write(part("boards-left"), say("boards-left", { boards: left }), `${left}`);
    write(find("#bank-amount"), bankable === null ? "" : show.coins(bankable));
    lock(part("bank"), bankable === null);
    lock(part("pick"), !playing);
    write(part("receipt"), seal?.receipt ?? "", seal?.receipt ?? "");
    write(part("sealed"), finished && seal ? sealedText(seal.salt, round.board) : "");
    find(".receipt").hidden = !seal;
    find("#unsealed").hidden = !finished;
  };

  /**
   * The dearest part of a redraw, and most redraws leave it as it is.
   * @param {Round | null} round
   * @param {Position} position
   * @param {boolean} showOdds
   */
  #drawBoard(round, position, showOdds) {
    const sources = [round, position, showOdds];
    if (sources.every((source, index) => source === this.#drawn[index])) return;
    this.#drawn = sources;
    const playing = round?.outcome === "playing";
    position.cells.forEach((odds, cell) => {
      const face = round && !playing ? finalFace(cell, round.board, round.moves) : odds.state;
      const button = this.board.cells[cell];
      this.board.drawCell(cell, face, showOdds ? odds : null);
      set(button, "data-state", face === "mine" || face === "hit" ? "mine" : odds.state);
      lock(button, !playing || odds.state !== "available");
    });
  }
}

/**
 * @param {Round} round
 * @param {number} cell
 */
function whyClosed(round, cell) {
  const { state, multiplier } = round.position.cells[cell];
  if (state === "certain-mine") return say("closed-mine");
  if (!multiplier || !game.cap) return say("closed-ladder");
  const values = { multiplier: show.multiplier(multiplier), cap: show.multiplier(game.cap) };
  return say("closed-cap", values);
}

runGame((table) => new MinesPage(table));
