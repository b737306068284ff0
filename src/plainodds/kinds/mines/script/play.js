// The page of a Mines game.

import { lock, part, set } from "web/script/dom.js";
import { runBanking } from "families/steps/script/play.js";
import { finalFace } from "families/steps/script/cells.js";
import { writeFigure } from "web/script/game/fit.js";
import { page, say, show } from "web/script/page.js";
import { Board } from "./board.js";
import { MinesGame } from "./rules.js";

/** @import { Screen } from "web/script/game/screen.js" */
/** @import { MinesData, Position, Round } from "./rules.js" */

const LONG_PRESS_MS = 500;
/** A count of boards from here up has no room under the multiplier, so its share is shown. */
const MANY_BOARDS = 1_000_000n;

const data = /** @type {MinesData} */ (page.game.compiled);
const game = new MinesGame(data);

/** @param {Position} position */
function boardsLeftInWords({ mode, boardsLeft }) {
  const all = BigInt(data.boards[mode]);
  if (all < MANY_BOARDS) return say("boards-left", { count: boardsLeft });
  return say("share-left", { share: show.chance({ top: boardsLeft, bottom: all }) });
}

class MinesStage {
  /** @type {unknown[]} what the board on the page was rendered from */
  #rendered = [];
  /** The last press was a long one that told a cell's odds, so it must not open that cell. */
  #wasHeld = false;

  /**
   * @param {Screen} screen
   * @param {(cell: number) => void} open
   */
  constructor(screen, open) {
    this.screen = screen;
    this.board = new Board(part("board"), data.columns, (cell) => {
      if (!this.#wasHeld) open(cell);
      if (this.#wasHeld || screen.cashier.phase === "idle") this.#tellOdds(cell);
      this.#wasHeld = false;
    });
    part("rule")?.addEventListener("click", () => {
      screen.hint(say("groups", { count: data.rules.flatMap((rule) => rule.groups).length }));
      screen.decoration.lightRule?.();
    });
    this.board.buttons.forEach((button, cell) => {
      button.onfocus = () => button.matches(":active") || this.#tellOdds(cell);
      button.oncontextmenu = () => !this.#tellOdds(cell);
      // iOS has no contextmenu event, so a long press is timed too.
      button.onpointerdown = ({ pointerType }) => {
        this.#wasHeld = false;
        if (pointerType !== "touch") return;
        const timer = setTimeout(() => this.#wasHeld = this.#tellOdds(cell), LONG_PRESS_MS);
        button.onpointerout = () => clearTimeout(timer);
      };
    });
  }

  entry() {
    return { rows: data.rows, columns: data.columns };
  }

  focus() {
    this.board.focus();
  }

  /** @param {Round | null} round */
  render(round) {
    const { showsOdds, cashier } = this.screen;
    const position = round?.position ?? game.opening(cashier.mode);
    // The board is the dearest part of the page, and most changes leave it as it is.
    const sources = [round, position, showsOdds];
    if (sources.every((source, index) => source === this.#rendered[index])) return;
    this.#rendered = sources;

    const playing = round?.outcome === "playing";
    position.cells.forEach((odds, cell) => {
      const face = round && !playing ? finalFace(cell, round, "mine") : odds.state;
      const button = this.board.buttons[cell];
      this.board.renderCell(cell, face, showsOdds ? odds : null);
      set(button, "data-state", face === "mine" || face === "hit" ? "mine" : odds.state);
      lock(button, !playing || odds.state !== "available");
    });
    writeFigure(part("boards-left"), boardsLeftInWords(position), `${position.boardsLeft}`);
  }

  /**
   * @param {Round} round
   * @param {number} cell
   */
  whyClosed(round, cell) {
    const { state, multiplier } = round.position.cells[cell];
    if (state === "safe") return say("closed-open");
    if (state === "certain-mine") return say("closed-mine");
    if (!multiplier || !game.cap) return say("closed-ladder");
    const values = { multiplier: show.multiplier(multiplier), cap: show.multiplier(game.cap) };
    return say("closed-cap", values);
  }

  /** @param {Round} round */
  ending({ outcome, position }) {
    if (outcome === "mine" || position.available.length) return outcome;
    const topped = position.cells.some(({ state }) => state === "over-cap");
    return topped ? "banked-at-top" : "banked-itself";
  }

  /** @param {number} cell */
  #tellOdds(cell) {
    const odds = this.board.oddsInFull(cell);
    if (odds) this.screen.hint(odds);
    return Boolean(odds);
  }
}

runBanking(game, (screen, open) => new MinesStage(screen, open));
