// A tower game: its boards, and a round of one door on each floor.

import { fraction, parseFraction, ZERO } from "web/script/rules/fraction.js";
import { randomBelow } from "web/script/rules/random.js";
import { newRound, openCell } from "families/steps/script/round.js";

/** @import { Fraction } from "web/script/rules/fraction.js" */
/** @import { RandomBytes } from "web/script/rules/random.js" */

/**
 * @typedef {object} Tower One mode. Its doors are cells, numbered floor by floor from the bottom.
 * @property {number} floors
 * @property {number} doors
 * @property {number[][]} layouts the ways to lay one floor's traps
 * @property {string[]} prizes by floor, as far as the cap lets a round go
 */

/** @typedef {{ towers: Record<number, Tower> }} TowerData */
/** @typedef {"available" | "safe" | "passed" | "ahead" | "over-cap"} DoorState */

/**
 * @typedef {object} Position All that the player knows.
 * @property {Tower} tower
 * @property {number[]} opened
 * @property {Fraction} multiplier
 * @property {DoorState[]} states by cell
 * @property {number[]} available
 */

/** @typedef {import("families/steps/script/round.js").Round<Position>} Round */

/**
 * @param {Tower} tower
 * @param {number[]} opened one safe door on each of the lowest floors
 * @returns {Position}
 */
export function positionAfter(tower, opened) {
  const { floors, doors, prizes } = tower;
  const climbed = opened.length;
  const states = Array.from({ length: floors * doors }, /** @returns {DoorState} */ (_, cell) => {
    const floor = Math.floor(cell / doors);
    if (floor < climbed) return opened[floor] === cell ? "safe" : "passed";
    if (floor >= prizes.length) return "over-cap";
    return floor === climbed ? "available" : "ahead";
  });
  const available = states.flatMap((state, cell) => state === "available" ? [cell] : []);
  const multiplier = climbed ? parseFraction(prizes[climbed - 1]) : ZERO;
  return { tower, opened, multiplier, states, available };
}

/**
 * The chance of getting through so many floors.
 * @param {Tower} tower
 * @param {number} floors
 */
export function chanceOf({ doors, layouts }, floors) {
  const power = BigInt(floors);
  return fraction(BigInt(doors - layouts[0].length) ** power, BigInt(doors) ** power);
}

export class TowerGame {
  /** @param {TowerData} data */
  constructor({ towers }) {
    this.towers = towers;
  }

  /**
   * @param {number} mode
   * @param {RandomBytes} randomBytes
   */
  start(mode, randomBytes) {
    const { floors, layouts } = this.towers[mode];
    return this.startOn(mode, randomBelow(BigInt(layouts.length) ** BigInt(floors), randomBytes));
  }

  /**
   * @param {number} mode
   * @param {bigint} number of the board: a digit for each floor, which is a place in `layouts`
   * @returns {Round}
   */
  startOn(mode, number) {
    const tower = this.towers[mode];
    const base = BigInt(tower.layouts.length);
    const board = Array.from({ length: tower.floors }, (_, floor) => {
      const layout = tower.layouts[Number(number / base ** BigInt(floor) % base)];
      return layout.map((door) => floor * tower.doors + door);
    }).flat();
    return newRound(positionAfter(tower, []), board);
  }

  /**
   * @param {Round} round
   * @param {number} cell
   */
  open(round, cell) {
    return openCell(round, cell, "trap", (moves) => positionAfter(round.position.tower, moves));
  }
}
