// Fetches the game, and keeps it for visits with no connection.

/** @typedef {{module: WebAssembly.Module, workerSource: Blob}} Parts */

/** It is gzip, by a name that keeps hosts from unpacking it. */
const PACKED = new URL("battlesim.packed", import.meta.url);
const SITE = new URL("..", import.meta.url);
/** offline.js gives it the same name. */
const CACHE = `battlesim ${new URL(".", import.meta.url)}`;

/** @type {Blob | undefined} */
let packed;

/** @param {string | URL} file @returns {Promise<Response>} */
async function get(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return response;
}

/** @param {HTMLProgressElement} progress @returns {Promise<WebAssembly.Module>} */
async function compile(progress) {
  const chunks = [];
  const counter = new TransformStream({
    transform(chunk, stream) {
      chunks.push(chunk);
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const { body } = await get(PACKED);
  const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(unpacked, { headers }));
  packed = new Blob(chunks);
  document.getElementById("words").textContent = "Starting…";
  return module;
}

/** @param {HTMLProgressElement} progress @returns {Promise<Parts>} */
export async function download(progress) {
  // Held in memory, so that an open tab can start a worker after a new version has replaced its files.
  const sources = ["battlesim.js", "folder.js", "worker.js"].map(async (file) => (await get(file)).text());
  const [module, ...texts] = await Promise.all([compile(progress), ...sources]);
  return { module, workerSource: new Blob(texts, { type: "text/javascript" }) };
}

/** Where the browser refuses, as on a host without https, the game only needs its connection. */
export async function keepForOffline() {
  try {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(PACKED))) await cache.put(PACKED, new Response(packed));
    await navigator.serviceWorker.register(new URL("offline.js", SITE));
  } catch (error) {
    console.info(`The game is not kept for offline play: ${error.message}`);
  }
  packed = undefined;
}
