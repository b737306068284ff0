// Lasting messages. They lie over the stage's caption, so that they move nothing.

import { find, findAll, make, part } from "../dom.js";
import { say } from "../page.js";

export class Notices {
  /** @type {Map<string, HTMLElement>} */
  #shown = new Map();
  /** @type {string[]} */
  #troubles = [];

  constructor() {
    find("#dismiss").onclick = () => {
      const notices = findAll(".notice:not([hidden])");
      notices[notices.length - 1].hidden = true;
    };
  }

  /** @param {string} key of its message */
  add(key) {
    const notice = this.#shown.get(key) ?? make("p", "notice", say(key));
    notice.id = `notice-${key}`;
    notice.hidden = false;
    this.#shown.set(key, notice);
    part("notices").insertBefore(notice, find("#dismiss"));
  }

  /** @param {string} key */
  remove(key) {
    this.#shown.get(key)?.remove();
  }

  /** @param {string[]} troubles all that is wrong now. One that was dismissed stays so. */
  render(troubles) {
    for (const key of this.#troubles) if (!troubles.includes(key)) this.remove(key);
    for (const key of troubles) if (!this.#troubles.includes(key)) this.add(key);
    this.#troubles = troubles;
  }
}
