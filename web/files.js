// Files from and to the player's own disk.

import { putFile } from "./folder.js";

/** Just past the largest that the game opens, so that it refuses a larger one by itself. */
const MOST_BYTES = 64_000_001;
const KEEP_DOWNLOAD_MS = 60_000;

/** @type {(path: string) => void} */
let deliver;

/** The game opens the last, and says so if there are more. @param {File[]} files */
async function open(...files) {
  const file = files.at(-1);
  if (!file) return;
  try {
    // Outside the home, so it is not kept.
    putFile(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  } catch {
    // A folder, or a file that has gone. The game says that there is no such file.
  }
  files.forEach(({ name }) => deliver(name));
}

/** @param {(path: string) => void} onFile */
export function catchDrops(onFile) {
  deliver = onFile;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(...event.dataTransfer.files);
  });
}

/** Held, or a browser may drop the picker before it answers. */
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.onchange = () => open(...picker.files);

/** @param {string} accept Extensions, as in ".json,.rhai". */
export function pickFile(accept) {
  // An iPad greys out any kind of file that it does not know, such as a robot's.
  Object.assign(picker, { value: "", accept: navigator.maxTouchPoints > 0 ? "" : accept }).click();
}

/** @param {string} name @param {Uint8Array} bytes */
export function downloadFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
