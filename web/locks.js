// Which tab may change a run or a draft. The browser frees a tab's locks however it ends, but
// answers only later. So what other tabs hold is asked ahead, whenever the player acts.

const OWN = `battlesim tab ${Math.random()}`;

/** Each with what lets go of it. @type {Map<string, () => void>} */
const mine = new Map();
/** @type {Set<string>} */
let others = new Set();

async function look() {
  const { held } = await navigator.locks.query();
  const me = held.find((lock) => lock.name === OWN).clientId;
  others = new Set(held.filter((lock) => lock.clientId !== me).map((lock) => lock.name));
}

/** A host without https has no locks. There every tab may have each, as on a drive that cannot lock. */
export async function watchLocks() {
  const isHeld = await new Promise((resolve) => {
    const forEver = () => new Promise(() => resolve(true));
    navigator.locks?.request(OWN, forEver).catch(() => resolve(false)) ?? resolve(false);
  });
  if (!isHeld) return;
  for (const event of ["focus", "pointerover", "pointerdown", "keydown"]) {
    addEventListener(event, look, { capture: true });
  }
  await look();
}

/** @param {string} name @returns {boolean} Whether it was free. */
export function takeLock(name) {
  if (mine.has(name) || others.has(name)) return false;
  const released = new Promise((release) => mine.set(name, release));
  navigator.locks?.request(name, () => released).catch(() => {});
  return true;
}

/** @param {string} name */
export function releaseLock(name) {
  mine.get(name)();
  mine.delete(name);
}
