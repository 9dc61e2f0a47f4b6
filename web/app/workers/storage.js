// The saved data's files, kept in IndexedDB as one record, so that each write is all or nothing.

const NAME = "pegwise";
const STORE = "files";
const KEY = "all";

/** @typedef {Record<string, Uint8Array>} Files */

/**
 * Run one IndexedDB request in a transaction of its own, and return its result.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>} once the transaction is on disk
 */
async function transact(mode, work) {
  // A new connection each time: a browser may close one while its tab is in the background.
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  try {
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, mode, { durability: "strict" });
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/** @returns {Promise<Files>} */
export async function readFiles() {
  return (await transact("readonly", (store) => store.get(KEY))) ?? {};
}

/**
 * Store all the files at once. Return "", or the reason why that failed.
 * @param {Files} files
 * @returns {Promise<"" | "full" | "blocked">}
 */
export async function writeFiles(files) {
  try {
    await transact("readwrite", (store) => store.put(files, KEY));
    return "";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}
