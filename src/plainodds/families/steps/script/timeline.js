// The parts of a show that are still to come. Each is set up only when it is due, so that no one
// frame of a slow phone has to prepare them all.

import { find } from "web/script/dom.js";

export class Timeline {
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers = [];

  /**
   * @param {number} delay in milliseconds
   * @param {() => unknown} action
   */
  after(delay, action) {
    this.#timers.push(setTimeout(action, delay));
  }

  /** Ends all that moves in the scene too, so that nothing of one round lies over the next. */
  stop() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    for (const animation of find(".scene").getAnimations({ subtree: true })) animation.cancel();
  }
}
