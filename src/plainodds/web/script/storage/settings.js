// The player's switches and personal limits, shared by all games of the site.

import { countOf } from "./shapes.js";
import { isNewer, keyOf, parseObject, VERSION } from "./store.js";

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Choices Zero switches a limit off.
 * @property {boolean} odds
 * @property {boolean} sound
 * @property {boolean} hotkeys
 * @property {number} reminderMinutes
 * @property {number} dailyLoss
 * @property {number} breakUntil in milliseconds since 1970
 */

export const SETTINGS_KEY = keyOf("settings");

export class Settings {
  /**
   * @param {Store} store
   * @param {() => boolean} makeRoom gives up some old history; false if there is none left
   */
  constructor(store, makeRoom) {
    this.store = store;
    this.makeRoom = makeRoom;
  }

  read() {
    return this.store.read(SETTINGS_KEY, parseChoices);
  }

  /**
   * @param {Partial<Choices>} choices
   * @returns {boolean} whether they will outlast a reload
   */
  change(choices) {
    const text = JSON.stringify({ version: VERSION, ...this.read(), ...choices });
    const { store } = this;
    if (store.setOrKeep(SETTINGS_KEY, text)) return true;
    // More room would not help with either of these.
    if (store.blocked || store.isTaken(SETTINGS_KEY)) return false;
    while (this.makeRoom()) if (store.set(SETTINGS_KEY, text)) return true;
    return false;
  }
}

/**
 * @param {string | null} text
 * @returns {Choices}
 */
function parseChoices(text) {
  const found = parseObject(text);
  const saved = isNewer(found) ? {} : found;
  return {
    odds: saved.odds === true,
    sound: saved.sound === true,
    hotkeys: saved.hotkeys !== false,
    reminderMinutes: countOf(saved.reminderMinutes),
    dailyLoss: countOf(saved.dailyLoss),
    breakUntil: countOf(saved.breakUntil),
  };
}
