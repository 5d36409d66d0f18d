// A game's slots and saves, in the browser's storage.

import { messageOf, warn } from "./notices.js";

const STORE = "files";

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {() => Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open("ferric64", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

export class Shelf {
  #key;
  #database = openDatabase();
  /** The files that the browser has not confirmed, so that what it holds of them may be old.
   * @type {Map<string, StoredFile>} */
  #unconfirmed = new Map();
  /** When each file was written.
   * @type {Map<string, number>} */
  times = new Map();
  /** Why the browser does not store the files, if it does not. */
  refusal = "";

  /** @param {string} key Tells this game from others, by its content. */
  constructor(key) {
    this.#key = key;
  }

  /** @param {unknown} error */
  #refused(error) {
    this.refusal =
      "This browser will not store slots and saves, so they last only until the page is closed. " +
      `Download them to keep them. (${messageOf(error)})`;
    warn(this.refusal);
  }

  /** @returns {Promise<StoredFile[]>} */
  async read() {
    try {
      const store = (await this.#database).transaction(STORE).objectStore(STORE);
      /** @type {StoredFile[]} */
      const stored = await resultOf(store.getAll(IDBKeyRange.bound([this.#key], [this.#key, []])));
      const files = stored.filter(({ name, time }) => !this.#unconfirmed.has(name) && time !== this.times.get(name));
      for (const { name, time } of files) this.times.set(name, time);
      return files;
    } catch (error) {
      if (!this.refusal) this.#refused(error);
      return [];
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  async write(name, bytes) {
    const file = { name, bytes, time: Date.now() };
    this.times.set(name, file.time);
    this.#unconfirmed.set(name, file);
    try {
      const transaction = (await this.#database).transaction(STORE, "readwrite");
      transaction.objectStore(STORE).put(file, [this.#key, name]);
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      if (this.#unconfirmed.get(name) === file) this.#unconfirmed.delete(name);
    } catch (error) {
      this.#refused(error);
    }
  }
}
