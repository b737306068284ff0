// A Mines game: what a position pays, which cells are closed, and a round (M3-M11).

import { boardNumber, countBoards, unpackDiagram } from "./boards.js";
import { atMost, fraction, parseFraction, ZERO } from "web/script/rules/fraction.js";
import { randomBelow } from "web/script/rules/random.js";
import { newRound, openCell } from "families/steps/script/round.js";

/** @import { PackedLayer } from "./boards.js" */
/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */

/**
 * @typedef {object} MinesData
 * @property {number} rows
 * @property {number} columns
 * @property {PackedLayer[]} diagram
 * @property {Record<number, string>} boards by mode
 * @property {string | null} rtp
 * @property {string | null} cap
 * @property {boolean} paysCap whether a cell that would pass the cap pays it, and ends the round
 * @property {number | null} decimals
 * @property {Record<number, string[]> | null} ladder
 * @property {import("./groups.js").Rule[]} rules only to be shown
 */

/**
 * @typedef {object} CellOdds
 * @property {"available" | "safe" | "certain-mine" | "over-cap"} state
 * @property {Fraction} safeChance
 * @property {Fraction | null} multiplier with this cell safe too
 */

/**
 * @typedef {object} Position All that the player knows.
 * @property {number} mode
 * @property {number[]} opened
 * @property {bigint} boardsLeft
 * @property {Fraction} multiplier
 * @property {CellOdds[]} cells
 * @property {number[]} available
 */

/** @typedef {import("families/steps/script/round.js").Round<Position>} Round */

export class MinesGame {
  /** @type {Position[]} by mode */
  #openings = [];

  /** @param {MinesData} data */
  constructor(data) {
    this.data = data;
    this.diagram = unpackDiagram(data.diagram);
    this.cap = data.cap === null ? null : parseFraction(data.cap);
  }

  /**
   * @param {number} mode
   * @param {number} opened how many cells are safe
   * @param {bigint} boardsLeft
   * @returns {Fraction | null} null where nothing is offered
   */
  multiplier(mode, opened, boardsLeft) {
    const { boards, decimals, ladder } = this.data;
    if (!boardsLeft) return null;
    if (ladder) {
      const step = ["0", ...ladder[mode]][opened];
      return step ? parseFraction(step) : null;
    }
    const rtp = parseFraction(this.data.rtp ?? "0");
    const exact = fraction(rtp.top * BigInt(boards[mode]), rtp.bottom * boardsLeft);
    if (decimals === null) return exact;
    const scale = 10n ** BigInt(decimals);
    return fraction(exact.top * scale / exact.bottom, scale);
  }

  /**
   * @param {number} mode
   * @param {number[]} opened cells that legal play can open
   * @returns {Position}
   */
  position(mode, opened) {
    const { left, ifSafe } = countBoards(this.diagram, mode, opened);
    const { cap, data: { paysCap } } = this;
    const reached = this.multiplier(mode, opened.length, left) ?? ZERO;
    const ended = cap && paysCap && opened.length > 0 && atMost(cap, reached);
    const current = ended ? cap : reached;
    const cells = ifSafe.map(/** @returns {CellOdds} */ (count, cell) => {
      const safeChance = fraction(count, left);
      if (opened.includes(cell)) return { state: "safe", safeChance, multiplier: current };
      const multiplier = this.multiplier(mode, opened.length + 1, count);
      const offered = multiplier && cap && !atMost(multiplier, cap) ? paysCap && cap : multiplier;
      if (offered && !ended) return { state: "available", safeChance, multiplier: offered };
      return { state: count ? "over-cap" : "certain-mine", safeChance, multiplier };
    });
    const available = cells.flatMap(({ state }, cell) => state === "available" ? [cell] : []);
    return { mode, opened, boardsLeft: left, multiplier: current, cells, available };
  }

  /**
   * Every round of a mode starts here, so it is worked out once.
   * @param {number} mode
   */
  opening(mode) {
    return this.#openings[mode] ??= this.position(mode, []);
  }

  /**
   * A round on a board drawn uniformly among the valid ones.
   * @param {number} mode
   * @param {RandomBytes} randomBytes
   */
  start(mode, randomBytes) {
    return this.startOn(mode, randomBelow(BigInt(this.data.boards[mode]), randomBytes));
  }

  /**
   * @param {number} mode
   * @param {bigint} number of the board
   * @returns {Round}
   */
  startOn(mode, number) {
    return newRound(this.opening(mode), boardNumber(this.diagram, mode, number));
  }

  /**
   * @param {Round} round
   * @param {number} cell
   */
  open(round, cell) {
    return openCell(round, cell, "mine", (moves) => this.position(round.position.mode, moves));
  }
}
