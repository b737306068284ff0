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
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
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
    return this.store.setOrKeep(SETTINGS_KEY, text);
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
