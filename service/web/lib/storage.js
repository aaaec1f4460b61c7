// Keeps things in the browser. Where site data is blocked or full, they last as long as the page.

class Store {
  #name;
  #unsaved = new Map();

  constructor(name) {
    this.#name = name;
  }

  /** Says whether the browser has refused to save something that is still wanted. */
  get isRefusing() {
    return this.#unsaved.size > 0;
  }

  keys() {
    return [...new Set([...this.#unsaved.keys(), ...(this.#try(Object.keys) ?? [])])];
  }

  getText(key) {
    return this.#unsaved.get(key) ?? this.#try((storage) => storage.getItem(key));
  }

  setText(key, text) {
    this.#unsaved.set(key, text);
    this.#try((storage) => {
      storage.setItem(key, text);
      this.#unsaved.delete(key);
    });
  }

  get(key) {
    try {
      return JSON.parse(this.getText(key));
    } catch {
      return null;
    }
  }

  set(key, value) {
    this.setText(key, JSON.stringify(value));
  }

  remove(key) {
    this.#unsaved.delete(key);
    this.#try((storage) => storage.removeItem(key));
  }

  /** A browser that blocks site data throws as soon as the storage is named. */
  #try(use) {
    try {
      return use(window[this.#name]);
    } catch {
      return null;
    }
  }
}

export const browserStore = new Store("localStorage");
export const tabStore = new Store("sessionStorage");
