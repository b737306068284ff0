// Fitting a tower to its frame. A tall one is shown a storey, of several floors, at a time.
//
// The view never follows the player floor by floor, which would slide the next door under the
// finger. It turns to the next storey in one go, and that finger is then over a shut floor.

import { prefersStillness } from "web/script/dom.js";

/** The height of a floor in pixels: the least in a whole tower, the least in a storey, the most. */
const [LEAST, ROOMY, MOST] = [28, 34, 68];
/** The room over the top floor, for the battlements and the flag, in floors. */
const ROOF = 1.1;
/** Long enough to see the last door open, and to lift the finger. */
const TURN_AFTER_MS = 350;

export class Storeys {
  #height = 0;
  #pitch = 0;
  #floorsInView = 1;
  #floor = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {HTMLElement} frame
   * @param {number} floors
   */
  constructor(frame, floors) {
    this.frame = frame;
    this.floors = floors;
  }

  /** @param {number} floor from 0 */
  show(floor) {
    const [{ frame }, before] = [this, this.#floor];
    this.#floor = floor;
    this.refit();
    const aboveBottom = floor + Math.round(frame.scrollTop / this.#pitch);
    if (!floor || floor < before) this.#turn("auto");
    else if (floor > before && (aboveBottom < 0 || aboveBottom >= this.#floorsInView)) {
      clearTimeout(this.#timer);
      const behavior = prefersStillness() ? "auto" : "smooth";
      this.#timer = setTimeout(() => this.#turn(behavior), TURN_AFTER_MS);
    }
  }

  /** Does nothing unless the room has changed, so the player may scroll up to read the prizes. */
  refit() {
    const { floors, frame: { style, parentElement } } = this;
    const height = /** @type {HTMLElement} */ (parentElement).clientHeight;
    if (height === this.#height) return;
    const whole = height >= (floors + ROOF / 2) * LEAST;
    this.#height = height;
    this.frame.classList.toggle("tall", !whole);
    // Storeys are as even as they can be, so eight floors are four and four, not five and three.
    const storeys = Math.ceil(floors / Math.max(2, Math.floor(height / ROOMY - ROOF / 2)));
    this.#floorsInView = whole ? floors : Math.ceil(floors / storeys);
    const pitch = Math.floor(height / (this.#floorsInView + (whole ? ROOF : ROOF / 2)));
    this.#pitch = Math.max(LEAST, Math.min(MOST, pitch));
    const roof = Math.min(this.#pitch * ROOF, height - this.#floorsInView * this.#pitch);
    style.setProperty("--roof", `${Math.floor(roof)}px`);
    style.setProperty("--pitch", `${this.#pitch}px`);
    style.setProperty("--in-view", `${this.#floorsInView}`);
    // Sky above the roof fills the last storey, so that its first floor too is at the bottom.
    style.setProperty("--sky", `${this.#floorsInView - 1 - (floors - 1) % this.#floorsInView}`);
    this.#turn("auto");
  }

  /** @param {ScrollBehavior} behavior */
  #turn(behavior) {
    clearTimeout(this.#timer);
    // The floors run upwards, so the frame scrolls from 0 at its bottom to below 0.
    const top = -(this.#floor - this.#floor % this.#floorsInView) * this.#pitch;
    this.frame.scrollTo({ top, behavior });
  }
}
