// Starts the game, and is the `host` that src/platform/web/host.rs calls.

import { download, keepForOffline } from "./download.js";
import * as files from "./files.js";
import * as folder from "./folder.js";
import * as input from "./input.js";
import * as locks from "./locks.js";
import * as speakers from "./speakers.js";
import * as storage from "./storage.js";
import * as workers from "./workers.js";
import * as game from "./battlesim.js";

const canvas = document.getElementById("game");
const NO_GRAPHICS =
  "The game needs WebGL 2, which is off or missing here. Turn on graphics acceleration in the " +
  "browser's settings, or try another browser.";

/** @param {string} words @param {string} [cause] */
function stop(words, cause) {
  const files = storage.hasKeptAll()
    ? "Your run, robots and replays are saved."
    : "This browser could not save your latest changes.";
  speakers.silence();
  showFailure(`${words} ${files}`, cause);
}

/** @param {string} cause */
function showFault(cause) {
  console.error(cause);
  stop("The game stopped on a fault.", cause);
}

function uncover() {
  document.getElementById("cover").hidden = document.getElementById("again").hidden;
  canvas.focus({ preventScroll: true });
  keepForOffline();
}

function followLink() {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  // Or a reload, much later, would leave the game for the link again.
  history.replaceState(null, "", location.pathname + location.search);
  game.link_arrived(fragment);
}

async function start() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return showFailure(NO_GRAPHICS);
  probe.getExtension("WEBGL_lose_context")?.loseContext();

  const parts = await download(document.getElementById("progress")).catch((error) => {
    const show = error instanceof WebAssembly.CompileError ? showOldBrowser : showFailedDownload;
    show(error.message);
  });
  if (!parts) return;
  globalThis.host = {
    ...files, ...folder, ...input, ...locks, ...speakers, ...storage, ...workers, showFault, uncover,
    site: () => location.origin + location.pathname,
    secondsAheadOfUtc: (milliseconds) => -60 * new Date(milliseconds).getTimezoneOffset(),
    wantsLog: () => new URLSearchParams(location.search).has("log"),
  };
  await game.default({ module_or_path: parts.module });
  await Promise.all([storage.openStorage(game.storage_changed), locks.watchLocks()]);
  workers.prepareWorkers(parts, game, showFault);
  files.catchDrops(game.file_arrived);
  input.guardInput(canvas);
  speakers.awaitGesture();
  canvas.addEventListener("webglcontextlost", () => stop("The browser took the game's graphics away."));
  addEventListener("hashchange", followLink);
  // A trap that is no panic, such as running out of memory.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showFault(error.message);
  });
  followLink();
  game.play();
}

start().catch((error) => showFault(error.message));
