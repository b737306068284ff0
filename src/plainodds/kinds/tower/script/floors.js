// A tower on the page: its floors, their prizes, and the way through them by keyboard.

import { make, set } from "site/dom.js";
import { say, show } from "site/page.js";
import { parseFraction } from "site/rules/fraction.js";
import { makeDoor, renderFace } from "./doors.js";
import { Storeys } from "./storeys.js";

/** @import { Face } from "./doors.js" */
/** @import { Tower } from "./rules.js" */

const PRIZE_DIGITS = 5;
const KNOWN = ["safe", "unopened", "trap", "hit"];

export class Floors {
  /** @type {HTMLElement[]} by cell */
  doors = [];
  /** @type {HTMLElement[]} from the bottom */
  #floors = [];
  /** The door that the Tab key stops at. */
  #cell = 0;
  #floor = 0;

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
    frame.onkeydown = (event) => this.#move(event);
    this.storeys = new Storeys(frame, tower.floors);
  }

  /**
   * @param {Face[]} faces by cell
   * @param {number} floor the one that the player stands at, from 0
   */
  render(faces, floor) {
    const { doors } = this.tower;
    faces.forEach((face, cell) => {
      const place = { floor: Math.floor(cell / doors) + 1, door: cell % doors + 1 };
      const known = KNOWN.includes(face) ? face : "shut";
      renderFace(this.doors[cell], face);
      set(this.doors[cell], "aria-label", say(`door-${known}`, place));
    });
    this.#floors.forEach((row, at) => set(row, "aria-current", at === floor));
    this.storeys.show(floor);
    if (floor === this.#floor) return;
    this.#floor = floor;
    // The keyboard's focus climbs with the player.
    const climbs = this.frame.querySelector(":focus-visible");
    this.#stopAt(floor * doors + this.#cell % doors);
    if (climbs) this.focus();
  }

  focus() {
    this.doors[this.#cell].focus({ preventScroll: true });
  }

  /**
   * @param {number} floor
   * @param {(cell: number) => void} onChoose
   */
  #addFloor(floor, onChoose) {
    const doors = Array.from({ length: this.tower.doors }, () => {
      const [door, cell] = [makeDoor("button", "ahead"), this.doors.length];
      set(door, "data-testid", `cell-${cell}`);
      door.tabIndex = cell ? -1 : 0;
      door.onclick = () => onChoose(cell);
      door.onfocus = () => this.#stopAt(cell);
      this.doors.push(door);
      return door;
    });
    const written = this.tower.prizes[floor];
    const prize = written ? parseFraction(written) : null;
    const multiplier = prize ? show.multiplier(prize) : "";
    const number = make("i", "", show.whole(floor + 1));
    const fits = !prize || prize.top < 10n * prize.bottom;
    const pays = make("b", "", fits ? multiplier : show.shortMultiplier(prize, PRIZE_DIGITS));
    const row = make("div", "floor", number, ...doors, pays);
    pays.title = multiplier;
    set(row, "role", "group");
    set(row, "aria-label", say(prize ? "floor-pays" : "floor", { floor: floor + 1, multiplier }));
    this.#floors.push(row);
  }

  /** @param {number} cell */
  #stopAt(cell) {
    this.doors[this.#cell].tabIndex = -1;
    this.doors[this.#cell = cell].tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const [cell, { doors }] = [this.#cell, this.tower];
    const first = cell - cell % doors;
    const target = {
      ArrowLeft: Math.max(first, cell - 1),
      ArrowRight: Math.min(first + doors - 1, cell + 1),
      ArrowUp: cell + doors,
      ArrowDown: cell - doors,
      Home: first,
      End: first + doors - 1,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.doors[target]?.focus();
  }
}
