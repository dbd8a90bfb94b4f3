// The player's files. The game reads and writes them in memory, at once. Each change is then
// written to IndexedDB, and sent to the game's other tabs.

import { files, putFile } from "./folder.js";

const NAME = "battlesim";
const STORE = "files";
const RETRY_MS = 3000;

/** Paths whose last change could not be written. @type {Set<string>} */
const failed = new Set();
const tabs = new BroadcastChannel(NAME);
/** @type {IDBDatabase | undefined} */
let database;
/** Told why files are not being kept, and nothing once they are. @type {(cause?: string) => void} */
let report;
let hasAskedToStay = false;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {Error | null} error */
function causeOf(error) {
  return error?.name === "QuotaExceededError" ? "its storage is full" : "it denies this page storage";
}

/** @param {(cause?: string) => void} onChange */
export async function openStorage(onChange) {
  report = onChange;
  const newer = new Set();
  tabs.onmessage = ({ data: [path, entry] }) => {
    newer.add(path);
    entry ? files.set(path, entry) : files.delete(path);
  };
  try {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const opened = await answerTo(opening);
    const store = opened.transaction(STORE).objectStore(STORE);
    const [paths, entries] = await Promise.all([store.getAllKeys(), store.getAll()].map(answerTo));
    paths.forEach((path, index) => newer.has(path) || files.set(path, entries[index]));
    // Only now, or files that could not be read would be written over.
    database = opened;
    setInterval(() => document.hidden || failed.forEach(write), RETRY_MS);
  } catch (error) {
    report(causeOf(error));
  }
  addEventListener("beforeunload", (event) => hasKeptAll() || event.preventDefault());
}

export const hasKeptAll = () => failed.size === 0;

/** @param {string} path */
function write(path) {
  const fail = (error) => {
    failed.add(path);
    if (database) report(causeOf(error));
  };
  try {
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    files.has(path) ? store.put(files.get(path), path) : store.delete(path);
    transaction.oncomplete = () => failed.delete(path) && failed.size === 0 && report();
    transaction.onabort = () => fail(transaction.error);
    // Now, so that it needs nothing more of a page that is about to be reloaded.
    transaction.commit();
  } catch (error) {
    // Later, since the game is in the middle of its own call.
    queueMicrotask(() => fail(error));
  }
}

/** @param {string} path @param {Uint8Array | undefined} bytes Nothing, to remove it. */
export function setFile(path, bytes) {
  putFile(path, bytes);
  tabs.postMessage([path, files.get(path)]);
  write(path);
  // Firefox asks the player, over the game, so this waits until they save a robot.
  if (path.endsWith(".rhai") && !hasAskedToStay) {
    hasAskedToStay = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {string} path @param {string} line */
export function appendLine(path, line) {
  const old = new TextDecoder().decode(files.get(path)?.bytes);
  setFile(path, new TextEncoder().encode(`${old}${line}\n`));
}
