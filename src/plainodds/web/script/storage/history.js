// A game's history, in pages of a few KB, so that a round rewrites only the newest page.
//
// A page is a version line, then one JSON entry a line. The newest is under `<game>:history`,
// where a tab of release 0.1.0 can still add to it; each older one adds its last entry's number.

import { isEntry } from "./shapes.js";
import { isNewer, keyOf, parseObject, VERSION } from "./store.js";

/** @import { Entry } from "./record.js" */
/** @import { Store } from "./store.js" */

/** @typedef {(key: string, text: string) => boolean} Put false if there was no room */

const KEPT = 1000;
const PAGE_CHARACTERS = 4096;
const HEADER = JSON.stringify({ version: VERSION });

export class History {
  /**
   * @param {Store} store
   * @param {string} game
   */
  constructor(store, game) {
    this.store = store;
    this.key = keyOf(game, "history");
  }

  /** @returns {Entry[]} oldest first, without any line that is damaged */
  entries() {
    const keys = [...this.olderPages().map((number) => this.#keyOf(number)), this.key];
    const entries = keys.flatMap((key) => this.store.read(key, entriesOf));
    return [...new Map(entries.map((entry) => [entry.number, entry])).values()].slice(-KEPT);
  }

  lastNumber() {
    return lastNumberOf(this.#lines()) || (this.olderPages().pop() ?? 0);
  }

  /** The number of the last entry on each page but the newest, in order. */
  olderPages(keys = this.store.keys()) {
    const start = `${this.key}:`;
    const endings = keys.filter((key) => key.startsWith(start)).map((key) => {
      return Number(key.slice(start.length));
    });
    return endings.filter(Number.isInteger).sort((a, b) => a - b);
  }

  /**
   * In pages.
   * @param {string[]} keys all that are stored
   */
  size(keys) {
    if (this.isNewer) return 0;
    return this.olderPages(keys).length + this.#lines().join().length / PAGE_CHARACTERS;
  }

  get isNewer() {
    return isNewer(parseObject(this.store.get(this.key)?.split("\n", 1)[0]));
  }

  /**
   * Copies an entry from the wallet record, unless it is here already.
   * @param {Entry} entry
   * @param {Put} put
   * @returns {boolean} whether it began a new page
   */
  add(entry, put) {
    if (this.isNewer || entry.number <= this.lastNumber()) return false;
    const pages = this.#pagesOf([...this.#lines(), JSON.stringify(entry)]);
    for (const [key, text] of pages) if (!put(key, text)) this.store.keep(key, text);
    if (pages.length === 1) return false;
    for (const number of this.olderPages()) {
      if (number <= entry.number - KEPT) this.store.remove(this.#keyOf(number));
    }
    return true;
  }

  /** Cuts a history that is in one piece into pages. False, and no change, if they do not fit. */
  migrate() {
    const whole = this.store.get(this.key) ?? "";
    if (whole.length < 2 * PAGE_CHARACTERS || this.isNewer) return true;
    const pages = this.#pagesOf(this.#lines());
    if (pages.every(([key, text]) => this.store.set(key, text))) return true;
    for (const [key] of pages) this.store.remove(key);
    this.store.set(this.key, whole);
    return false;
  }

  /** Drops the oldest page, or the older half of the only one. False if storage refuses. */
  giveWay() {
    const [oldest] = this.olderPages();
    if (oldest !== undefined) {
      this.store.remove(this.#keyOf(oldest));
      return true;
    }
    const lines = this.#lines();
    return this.store.set(this.key, joined(lines.slice(Math.ceil(lines.length / 2))));
  }

  /**
   * @param {string[]} lines
   * @returns {[key: string, text: string][]} the newest first, since it frees room for the rest
   */
  #pagesOf(lines) {
    /** @type {string[][]} */
    const pages = [];
    let room = 0;
    for (const line of lines) {
      if (line.length >= room) {
        pages.unshift([]);
        room = PAGE_CHARACTERS - HEADER.length;
      }
      pages[0].push(line);
      room -= line.length + 1;
    }
    return pages.map((
      page,
      age,
    ) => [age ? this.#keyOf(lastNumberOf(page)) : this.key, joined(page)]);
  }

  /** @param {number} number */
  #keyOf(number) {
    return `${this.key}:${number}`;
  }

  #lines() {
    return linesOf(this.store.get(this.key));
  }
}

/** @param {string | null} text */
function linesOf(text) {
  return text?.split("\n").filter((line) => line !== HEADER) ?? [];
}

/** @param {string | null} text */
function entriesOf(text) {
  return linesOf(text).map((line) => /** @type {unknown} */ (parseObject(line))).filter(isEntry);
}

/**
 * Parses no more than it must. Zero if no line is whole.
 * @param {string[]} lines
 */
function lastNumberOf(lines) {
  for (const line of [...lines].reverse()) {
    const entry = parseObject(line);
    if (isEntry(entry)) return entry.number;
  }
  return 0;
}

/** @param {string[]} lines */
function joined(lines) {
  return [HEADER, ...lines].join("\n");
}
