// Web storage that never throws. What cannot be saved is kept in memory for this page.

export const VERSION = 1;

/** @param {string[]} parts */
export function keyOf(...parts) {
  return [`plainodds:v${VERSION}`, ...parts].join(":");
}

/**
 * A stored JSON object, or an empty one for anything else.
 * @param {string | null | undefined} text
 * @returns {Record<string, unknown>}
 */
export function parseObject(text) {
  try {
    const value = JSON.parse(text ?? "");
    return typeof value === "object" && value && !Array.isArray(value) ? value : {};
  } catch {
    return {};
  }
}

/** @param {Record<string, unknown>} data */
export function isNewer(data) {
  return Number(data.version) > VERSION;
}

export class Store {
  /** @type {Map<string, { value: string, over: string | null }>} */
  #kept = new Map();
  /** @type {Map<string, { text: string | null, value: unknown }>} */
  #parsed = new Map();
  /** @type {Storage | null} */
  #storage = null;

  /** @param {() => Storage | null} open throws where the browser blocks storage */
  constructor(open) {
    try {
      open()?.getItem(keyOf());
      this.#storage = open();
    } catch {
      // The page plays from memory.
    }
  }

  get blocked() {
    return !this.#storage;
  }

  /**
   * A value kept in memory stands until another tab saves something else.
   * @param {string} key
   */
  get(key) {
    const [saved, kept] = [this.#saved(key), this.#kept.get(key)];
    return kept?.over === saved ? kept.value : saved;
  }

  /**
   * Parses a key's text only when it has changed. The value is shared, so leave it as it is.
   * @template T
   * @param {string} key
   * @param {(text: string | null) => T} parse always the same for one key
   * @returns {T}
   */
  read(key, parse) {
    const text = this.get(key);
    if (this.#parsed.get(key)?.text !== text) this.#parsed.set(key, { text, value: parse(text) });
    return /** @type {T} */ (this.#parsed.get(key)?.value);
  }

  keys() {
    return [...new Set([...Object.keys(this.#storage ?? {}), ...this.#kept.keys()])];
  }

  /**
   * @param {string} key
   * @param {string} value
   * @returns {boolean} false if there was no room
   */
  set(key, value) {
    try {
      this.#storage?.setItem(key, value);
    } catch {
      return false;
    }
    if (this.blocked) this.keep(key, value);
    else this.#kept.delete(key);
    return true;
  }

  /**
   * Remembers a value and leaves the saved one untouched.
   * @param {string} key
   * @param {string} value
   */
  keep(key, value) {
    this.#kept.set(key, { value, over: this.#saved(key) });
  }

  /**
   * Keeps it in memory where there is no room, or where a newer version saved this key.
   * @param {string} key
   * @param {string} value
   * @returns {boolean} whether it will outlast a reload
   */
  setOrKeep(key, value) {
    const saved = !this.isTaken(key) && this.set(key, value);
    if (!saved) this.keep(key, value);
    return saved && !this.blocked;
  }

  /**
   * Whether a newer version saved this key.
   * @param {string} key
   */
  isTaken(key) {
    return isNewer(parseObject(this.#saved(key)));
  }

  /** @param {string} key */
  remove(key) {
    this.#kept.delete(key);
    this.#parsed.delete(key);
    this.#storage?.removeItem(key);
  }

  /** @param {string} key */
  #saved(key) {
    try {
      return this.#storage?.getItem(key) ?? null;
    } catch {
      return null;
    }
  }
}
