// A tower on the page: its floors, their doors and their prizes.

import { make, prefersStillness, set } from "web/script/dom.js";
import { makeCell, renderFace } from "families/steps/script/cells.js";
import { Grid } from "web/script/game/grid.js";
import { say, show } from "web/script/page.js";
import { parseFraction } from "web/script/rules/fraction.js";
import { Storeys } from "./storeys.js";

/** @import { Tower } from "./rules.js" */

const PRIZE_DIGITS = 5;
const KNOWN = ["safe", "unopened", "trap", "hit"];
/** From one floor's doors to the next one's, as a change spreads. */
const FLOOR_MS = 60;

export class Floors {
  /** @type {HTMLElement[]} by cell */
  doors = [];
  /** @type {HTMLElement[]} from the bottom */
  #floors = [];
  #floor = 0;
  /** @type {string[]} by cell, what the doors show or are about to */
  #faces = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {HTMLElement} frame
   * @param {Tower} tower
   * @param {(cell: number) => void} onChoose
   */
  constructor(frame, tower, onChoose) {
    this.frame = frame;
    this.tower = tower;
    for (let floor = 0; floor < tower.floors; floor++) this.#addFloor(floor, onChoose);
    frame.replaceChildren(...this.#floors);
    frame.style.setProperty("--doors", `${tower.doors}`);
    set(frame, "data-doors", tower.doors);
    this.grid = new Grid(this.doors, tower.doors, true);
    this.storeys = new Storeys(frame, tower.floors);
  }

  /**
   * @param {string[]} faces by cell
   * @param {number} floor the one that the player stands at, from 0
   */
  render(faces, floor) {
    const { doors } = this.tower;
    // Both make the browser lay out the page, which costs little before the doors change.
    this.storeys.show(floor);
    if (floor !== this.#floor) this.#climbTo(floor);
    faces.forEach((face, cell) => {
      if (face === this.#faces[cell]) return;
      const place = { floor: Math.floor(cell / doors) + 1, door: cell % doors + 1 };
      const known = KNOWN.includes(face) ? face : "shut";
      set(this.doors[cell], "aria-label", say(`door-${known}`, place));
    });
    this.#faces = faces;
    this.#spread(prefersStillness() ? Infinity : 1);
    this.#floors.forEach((row, at) => set(row, "aria-current", at === floor));
  }

  focus() {
    this.grid.focus();
  }

  /**
   * The doors open or shut in a wave, from the player outwards. All in one frame, they would also
   * hold up a slow phone.
   * @param {number} reach how many floors above and below the player's get their faces now
   */
  #spread(reach) {
    clearTimeout(this.#timer);
    let isDone = true;
    this.doors.forEach((door, cell) => {
      const distance = Math.abs(Math.floor(cell / this.tower.doors) - this.#floor);
      if (distance <= reach) renderFace(door, this.#faces[cell]);
      else if (door.dataset.face !== this.#faces[cell]) isDone = false;
    });
    if (!isDone) this.#timer = setTimeout(() => this.#spread(reach + 1), FLOOR_MS);
  }

  /**
   * The keyboard's focus climbs with the player.
   * @param {number} floor
   */
  #climbTo(floor) {
    this.#floor = floor;
    const hasFocus = this.frame.querySelector(":focus-visible");
    this.grid.stopInRow(floor);
    if (hasFocus) this.focus();
  }

  /**
   * @param {number} floor
   * @param {(cell: number) => void} onChoose
   */
  #addFloor(floor, onChoose) {
    const doors = Array.from({ length: this.tower.doors }, () => {
      const [door, cell] = [makeCell("button", "ahead"), this.doors.length];
      set(door, "data-testid", `cell-${cell}`);
      door.onclick = () => onChoose(cell);
      this.doors.push(door);
      return door;
    });
    const written = this.tower.prizes[floor];
    const prize = written ? parseFraction(written) : null;
    const multiplier = prize ? show.multiplier(prize) : "";
    const number = make("i", "", show.whole(floor + 1));
    const fits = !prize || prize.top < 10n * prize.bottom;
    const short = fits ? multiplier : show.shortMultiplier(prize, PRIZE_DIGITS);
    const pays = make("b", "", prize ? make("span", "pennant", short) : "");
    const row = make("div", "floor", number, make("span", "wall", ...doors), pays);
    pays.title = multiplier;
    set(row, "role", "group");
    set(row, "aria-label", say(prize ? "floor-pays" : "floor", { floor: floor + 1, multiplier }));
    this.#floors.push(row);
  }
}
