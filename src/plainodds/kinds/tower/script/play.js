// The page of a tower game.

import { lock, part, set, write } from "web/script/dom.js";
import { runBanking } from "families/steps/script/play.js";
import { finalFace } from "families/steps/script/cells.js";
import { writeFigure } from "web/script/game/fit.js";
import { page, say, show } from "web/script/page.js";
import { Floors } from "./floors.js";
import { chanceOf, positionAfter, TowerGame } from "./rules.js";

/** @import { Screen } from "web/script/game/screen.js" */
/** @import { Round, Tower, TowerData } from "./rules.js" */

const game = new TowerGame(/** @type {TowerData} */ (page.game.compiled));

class TowerStage {
  /** @type {Floors | undefined} */
  #floors;
  /** @type {Round | null} */
  #rendered = null;

  /**
   * @param {Screen} screen
   * @param {(cell: number) => void} open
   */
  constructor(screen, open) {
    this.screen = screen;
    this.open = open;
  }

  /** @param {number} mode */
  entry(mode) {
    const { floors, doors } = game.towers[mode];
    return { floors, doors };
  }

  focus() {
    this.#floors?.focus();
  }

  /** @param {Round | null} round */
  render(round) {
    const tower = round?.position.tower ?? game.towers[this.screen.cashier.mode];
    const built = this.#floors?.tower === tower ? this.#floors : null;
    // The tower is the dearest part of the page, and most changes leave it as it is.
    if (built && round === this.#rendered) return built.storeys.refit();
    this.#rendered = round;

    const floors = built ?? this.#build(tower);
    const { states } = round?.position ?? positionAfter(tower, []);
    const over = round && round.outcome !== "playing";
    const faces = over ? states.map((_, cell) => finalFace(cell, round, "trap")) : states;
    const moves = round?.moves.length ?? 0;
    floors.render(faces, over ? moves - 1 : moves);
    floors.doors.forEach((door, cell) => {
      // Whatever loses is a "mine" to the scripts that play any game of cells.
      set(door, "data-state", over && round.board.includes(cell) ? "mine" : states[cell]);
      lock(door, !round || faces[cell] !== "available");
    });
  }

  /**
   * @param {Round} round
   * @param {number} cell
   */
  whyClosed({ position, moves }, cell) {
    if (position.states[cell] === "over-cap") return say("closed-cap");
    return say("wrong-floor", { floor: moves.length + 1 });
  }

  /** @param {Round} round */
  ending({ outcome, position, moves }) {
    if (outcome === "trap" || position.available.length) return outcome;
    return moves.length === position.tower.floors ? "banked-on-roof" : "banked-at-cap";
  }

  /** @param {Tower} tower */
  #build(tower) {
    const { doors, layouts } = tower;
    write(part("sizes"), say("traps", { count: layouts[0].length, doors }));
    writeFigure(part("chance"), say("safe-chance", { chance: show.chance(chanceOf(tower, 1)) }));
    return this.#floors = new Floors(part("board"), tower, this.open);
  }
}

runBanking(game, (screen, open) => new TowerStage(screen, open));
