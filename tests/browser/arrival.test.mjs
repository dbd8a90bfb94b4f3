import assert from "node:assert/strict";
import { test } from "node:test";

import { prepare, sample, visit } from "./visit.mjs";

const keptBuilds = (game) => game.page.evaluate(() => caches.keys());
const untilWords = (game, words) => game.page.getByText(words).waitFor();

test("a new version replaces the old, keeps the run, and then works offline", async (t) => {
  const { game, host } = await visit(t, { files: { "run.json": sample("run-1-fight.json") } });
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  const [old] = (await keptBuilds(game))[0].match(/build-\w+/);

  const read = host.read;
  host.read = async (name) => {
    const file = await read(name.replace(old, "gone").replace("build-new", old));
    return name.includes("/") ? file : String(file).replaceAll(old, "build-new");
  };
  await game.reload();
  await game.untilControl("Continue");
  await game.until("only the new build", async () => /^[^,]*build-new\/$/.test(await keptBuilds(game)));

  host.stop();
  await game.reload();
  await game.click("Continue");
  await game.untilControl("End turn");
});

test("a failed download and lost graphics get plain words and a way on", async (t) => {
  const { game, host, address } = await prepare(t, { expected: /Failed to load resource/ });
  const read = host.read;
  host.read = async (name) => (await read(name)).subarray(0, name.endsWith(".packed") ? 100_000 : undefined);
  await game.open(address);
  await untilWords(game, "could not be downloaded");

  host.read = read;
  await game.page.getByText("Try again", { exact: true }).click();
  await game.untilControl("The Duel");
  await game.page.evaluate(() => game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await untilWords(game, "took the game's graphics away");
  assert.ok(await game.page.getByRole("button").isVisible());
});

test("a browser with no WebGL 2 is told so", async (t) => {
  const { game, address } = await prepare(t);
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.open(address);
  await untilWords(game, "needs WebGL 2");
});

test("it plays in a frame that is denied storage, and says so", async (t) => {
  const { game, address } = await prepare(t);
  await game.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await game.page.setContent(`<body style="margin: 0"><iframe src="${address}" width=800 height=590 frameborder=0>`);
  await game.untilNotice("denies this page storage");
  assert.ok((await game.untilControl("The Duel")) && !game.control("Quit"));
  await game.click("The Duel");
  await game.untilControl("Trusty Sword");
});
