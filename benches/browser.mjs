// The game beside a blank Bevy and egui page, in one Chromium. `scripts/bench-web` runs it.

import { readdirSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { Game } from "../tests/browser/game.mjs";
import { startHost } from "../tests/browser/host.mjs";
import { launchChromium, sample } from "../tests/browser/visit.mjs";

/** @typedef {Record<string, number>} Figures */

const [GAME, BLANK] = ["dist/bench/game", "dist/bench/blank"];
const RUNS = 3;
const SPAN_MS = 15_000;
const SETTINGS = "animation_speed = '2x'\nhints_done = ['duel']";
/** It unpacks and compiles as the game's page does. */
const BLANK_PAGE = `<!doctype html><body style="margin: 0"><script type="module">
import start from "./window.js";
const unpacked = (await fetch("window.packed")).body.pipeThrough(new DecompressionStream("gzip"));
start({ module_or_path: new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }) });
</script>`;

/** In the page: notes the time of the first frame that egui has drawn in, with no cover over it. */
function watchFirstFrame() {
  const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...details) {
    if (document.getElementById("cover")?.hidden !== false) globalThis.firstFrame ??= performance.now();
    draw.apply(this, details);
  };
}

/** @param {string} folder */
function megabytes(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => statSync(`${folder}/${name}`));
  return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6;
}

/** @param {Game} game @param {string} scene @param {string} [key] Keeps it going. @returns {Promise<Figures>} */
async function frameTimes(game, scene, key) {
  const tools = await game.page.context().newCDPSession(game.page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const logged = game.logged("entities: ").length;
    const vitals = await game.until("vitals", () => game.logged("entities: ")[logged]);
    const { metrics } = await tools.send("Performance.getMetrics");
    return [...vitals.split(" ", 2).map(Number), metrics.find(({ name }) => name === "TaskDuration").value];
  };
  await sleep(3000);
  const before = await read();
  for (const start = Date.now(); Date.now() - start < SPAN_MS; await sleep(1000)) {
    if (key) await game.press(game.control("Battle again") ? "y" : key);
  }
  const [seconds, frames, busy] = (await read()).map((value, index) => value - before[index]);
  return { [`${scene}: frame, ms`]: (1000 * seconds) / frames, [`${scene}: page's thread, ms`]: (1000 * busy) / frames };
}

/** A first visit, in a new browser. @param {string} site @param {(game: Game) => Promise<Figures>} play */
async function measure(site, play) {
  const [host, browser] = [await startHost(site), await launchChromium()];
  const game = await new Game(await browser.newPage({ viewport: { width: 1280, height: 720 } })).open(host.origin);
  await game.stored({ "settings.toml": SETTINGS, "run.json": sample("run-1-fight.json") });
  await game.page.addInitScript(watchFirstFrame);
  await game.open(`${host.site}?log`);
  const start = await game.until("first frame", () => game.page.evaluate(() => globalThis.firstFrame));
  const figures = { "Download, MB": megabytes(site), "Time to the title, ms": start, ...(await play(game)) };
  await browser.close();
  host.stop();
  return figures;
}

/** @param {Game} game @returns {Promise<Figures>} */
async function fight(game) {
  await game.click("The Duel");
  const duel = await frameTimes(game, "Duel", "1");
  await game.reload();
  await game.click("Continue");
  return { ...duel, ...(await frameTimes(game, "Campaign", "e")) };
}

writeFileSync(`${BLANK}/index.html`, BLANK_PAGE);
const [ours, theirs] = [[], []];
// Turn and turn about, since a shared machine's speed drifts.
for (let run = 0; run < RUNS; run++) {
  ours.push(await measure(GAME, fight));
  theirs.push(await measure(BLANK, (blank) => frameTimes(blank, "")));
}
const median = (runs, what) => runs.map((run) => run[what]).sort((a, b) => a - b)[RUNS >> 1];
for (const what of Object.keys(ours[0])) {
  const [game, blank] = [median(ours, what), median(theirs, what.replace(/^\w+:/, ":"))];
  console.log(`${what.padEnd(32)}${game.toFixed(2).padStart(9)}, blank ${blank.toFixed(2).padStart(8)}: ${(game / blank).toFixed(2)}x`);
}
