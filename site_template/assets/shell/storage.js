// JSON values in localStorage, which may be missing, full or damaged. What it refuses is kept in memory.

export const VERSION = 1;

const SETTLE_MS = 50;

export class Store {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #prefix;
  #isInMemory;
  #onRefusal;

  /**
   * @param {string | null} path The site's, which keeps it apart from other sites on the origin. With null,
   *   the browser's storage is never touched.
   * @param {() => void} [onRefusal] Called when the browser begins to refuse to save.
   */
  constructor(path, onRefusal = () => {}) {
    // No path can hold the closing #.
    this.#prefix = `puzzlepack:${VERSION}:${path}#`;
    this.#isInMemory = path === null;
    this.#onRefusal = onRefusal;
  }

  get allIsSaved() {
    return this.#unsaved.size === 0;
  }

  /**
   * Undefined if the value is missing or is not JSON.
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
      if (this.allIsSaved && !this.#isInMemory) this.#onRefusal();
      this.#unsaved.set(key, text);
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#unsaved.delete(key);
    try {
      this.#storage.removeItem(this.#prefix + key);
    } catch {
      // Storage that can't be reached holds nothing to remove.
    }
  }

  /** @param {string} start */
  keysStartingWith(start) {
    const keys = new Set([...this.#storedKeys(), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /**
   * Called when saved data may have changed other than by play on this page.
   * @param {() => void} listener
   */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  reportChange() {
    for (const listener of this.#listeners) listener();
  }

  /** From now on, what other tabs save is reported as a change. */
  followOtherTabs() {
    let isReportDue = false;
    // An import in another tab sends thousands of events, which need only one answer.
    addEventListener("storage", ({ key }) => {
      if (isReportDue || !(key === null || key.startsWith(this.#prefix))) return;
      isReportDue = true;
      setTimeout(() => {
        isReportDue = false;
        this.reportChange();
      }, SETTLE_MS);
    });
    // A page that was frozen has missed those events.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.reportChange();
    });
  }

  /** Throws, as the browser's own does where it is blocked. */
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
