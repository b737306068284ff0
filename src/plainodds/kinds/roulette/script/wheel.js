// The wheel: it turns one way and the ball the other, and both stop with the ball at the top.

import { describe, find, write } from "web/script/dom.js";
import { say } from "web/script/page.js";
import { colourOf, data, labelOf, names } from "./pockets.js";

const SLOWING = "cubic-bezier(.2, .5, .45, 1)";
/** When the ball strikes the rotor, as shares of the spin. */
export const BOUNCES = [0.72, 0.84, 0.93];
/** The ball's place in wheel.css is its pocket. From there the track is this far out. */
const ON_THE_TRACK = -310;

export class Wheel {
  /** How far the rotor has turned, in turns. */
  #turned = 0;

  /** @param {HTMLElement} picture */
  constructor(picture) {
    this.picture = picture;
    this.rotor = find(".rotor", picture);
    this.hub = find(".hub", picture);
  }

  reset() {
    this.#stop();
    this.picture.className = "wheel";
    write(this.hub, "");
    describe(this.picture, say("no-result"));
  }

  /**
   * Every spin takes as long, and the ball goes as far, whichever pocket it ends in.
   * @param {number[]} result
   * @param {number} duration
   */
  spin([pocket], duration) {
    const { picture, rotor } = this;
    const timing = /** @type {const} */ ({ duration, easing: SLOWING, fill: "forwards" });
    picture.classList.add("spinning");
    rotor.animate(turning(this.#turned, 3 + turnsTo(pocket)), timing);
    find(".orbit", picture).animate(turning(6, 0), timing);
    const outwards = [1, 1, 0.1, 0.5, 0, 0.2, 0, 0];
    find(".ball", picture).animate({
      transform: outwards.map((share) => `translateY(${share * ON_THE_TRACK}%)`),
      offset: [0, 0.6, BOUNCES[0], 0.78, BOUNCES[1], 0.88, BOUNCES[2], 1],
    }, duration);
  }

  /** @param {number[]} result */
  land(result) {
    const [pocket] = result;
    this.#stop();
    this.#turned = turnsTo(pocket);
    this.rotor.style.transform = `rotate(${this.#turned}turn)`;
    this.picture.className = "wheel landed";
    this.hub.className = `hub ${colourOf(pocket)}`;
    write(this.hub, labelOf(pocket));
    describe(this.picture, names.result(result));
  }

  #stop() {
    for (const animation of this.picture.getAnimations({ subtree: true })) animation.cancel();
  }
}

/** The turn that brings a pocket to the top. @param {number} pocket */
function turnsTo(pocket) {
  return -data.pockets.indexOf(pocket) / data.pockets.length;
}

/**
 * @param {number} from
 * @param {number} to
 */
function turning(from, to) {
  return { transform: [`rotate(${from}turn)`, `rotate(${to}turn)`] };
}
