// Stores JSON values in localStorage. If that is blocked or full, the values are kept in memory.

export const VERSION = 1;

const REPORT_DELAY_MS = 50;

export class Store {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #prefix;
  #isInMemory;
  #onSaveFailed;

  /**
   * @param {string | null} path The site's path, which keeps its keys apart from those of other sites on the
   *   same origin. With null, everything is kept in memory.
   * @param {() => void} [onSaveFailed] Called when the browser starts to refuse to save.
   */
  constructor(path, onSaveFailed = () => {}) {
    // A path can't contain #, so no site's prefix is the start of another's.
    this.#prefix = `puzzlepack:${VERSION}:${path}#`;
    this.#isInMemory = path === null;
    this.#onSaveFailed = onSaveFailed;
  }

  get allIsSaved() {
    return this.#unsaved.size === 0;
  }

  /**
   * Returns undefined if the value is missing or is not JSON.
   * @param {string} key
   * @returns {unknown}
   */
  read(key) {
    try {
      return JSON.parse(this.#unsaved.get(key) ?? this.#storage.getItem(this.#prefix + key) ?? "");
    } catch {
      return undefined;
    }
  }

  /** @param {string} key If its value is not a list, the result is empty. */
  readList(key) {
    const value = this.read(key);
    return Array.isArray(value) ? value : [];
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  write(key, value) {
    const text = JSON.stringify(value);
    try {
      this.#storage.setItem(this.#prefix + key, text);
      this.#unsaved.delete(key);
    } catch {
      if (this.allIsSaved && !this.#isInMemory) this.#onSaveFailed();
      this.#unsaved.set(key, text);
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    try {
      this.#storage.removeItem(this.#prefix + key);
    } catch {
      // Blocked storage has nothing to remove.
    }
  }

  /** @param {string} start */
  keysStartingWith(start) {
    const keys = new Set([...this.#storedKeys(), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /**
   * The listener runs after a change of settings, an import, an erase, or a save in another tab.
   * @param {() => void} listener
   * @param {AbortSignal} [signal] Removes the listener.
   */
  onChange(listener, signal) {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  reportChange() {
    for (const listener of this.#listeners) listener();
  }

  /** From now on, anything that another tab saves is reported as a change. */
  followOtherTabs() {
    let isReportDue = false;
    // An import in another tab sends thousands of events, and one report covers them all.
    addEventListener("storage", ({ key }) => {
      if (isReportDue || !(key === null || key.startsWith(this.#prefix))) return;
      isReportDue = true;
      setTimeout(() => {
        isReportDue = false;
        this.reportChange();
      }, REPORT_DELAY_MS);
    });
    // A page that was frozen in the background has missed the storage events.
    document.addEventListener("visibilitychange", () => document.hidden || this.reportChange());
  }

  /** In memory mode this throws, just as blocked localStorage does. */
  get #storage() {
    if (this.#isInMemory) throw new Error("This store is in memory only");
    return localStorage;
  }

  #storedKeys() {
    try {
      return Object.keys(this.#storage).flatMap((key) =>
        key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : [],
      );
    } catch {
      return [];
    }
  }
}
