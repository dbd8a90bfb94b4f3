// Decides which keys and gestures are the game's, and which stay the browser's.

/** Besides any key that types. */
const PLAIN_KEYS = /^(Tab|Backspace|Arrow.*|Page.*|Home|End|F1)$/;
/** With Ctrl, or Cmd. */
const SHORTCUTS = /^(s|a|z|y|Enter|Backspace|Home|End|Arrow.*)$/i;
const LAB_KEYS = /^F[56]$/;
const LAB_SHORTCUTS = /^[f/]$/i;

let isInLab = false;

/** There, and in its battles, F5 and F6 are for scripts. Elsewhere F5 reloads the page. @param {boolean} isIn */
export function keepLabKeys(isIn) {
  isInLab = isIn;
}

/** @param {KeyboardEvent} event */
function isOurs({ key, code, ctrlKey, metaKey, altKey }) {
  if (altKey) return false;
  if (ctrlKey || metaKey) return SHORTCUTS.test(key) || code === "KeyS" || (isInLab && LAB_SHORTCUTS.test(key));
  return key.length === 1 || PLAIN_KEYS.test(key) || (isInLab && LAB_KEYS.test(key));
}

/** @param {HTMLCanvasElement} canvas */
export function guardInput(canvas) {
  canvas.addEventListener("keydown", (event) => isOurs(event) && event.preventDefault());
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Or a page that has the game in a frame would scroll too.
  canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
}

/** @param {string} text */
export async function copyText(text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  // The older way works in a frame and without https. Safari has only the newer.
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  try {
    if (!isCopied) await navigator.clipboard.writeText(text);
  } catch {
    prompt("The browser won't let the game copy this. Copy it from here:", text);
  }
}

/** Brings up a touch screen's keyboard. @param {string} question @param {string} text */
export const askText = (question, text) => prompt(question, text) ?? undefined;
