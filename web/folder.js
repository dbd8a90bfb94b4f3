// Files in memory, by their paths. The page has all of the player's, and a worker those of its job.

/** @typedef {{bytes: Uint8Array, modified: number}} Entry */

/** @type {Map<string, Entry>} */
export const files = new Map();

/** @param {string} path @param {Uint8Array | undefined} bytes Nothing, to remove it. */
export function putFile(path, bytes) {
  // A copy, since the game lends its own memory.
  bytes ? files.set(path, { bytes: bytes.slice(), modified: Date.now() }) : files.delete(path);
}

/** @param {string} path @param {number} mostBytes */
export const readFile = (path, mostBytes) => files.get(path)?.bytes.subarray(0, mostBytes);

/** @param {string} path */
export const modifiedAt = (path) => files.get(path)?.modified;

/** @param {string} start */
export const pathsFrom = (start) => [...files.keys()].filter((path) => path.startsWith(start));
