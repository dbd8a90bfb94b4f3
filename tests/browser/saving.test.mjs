import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { sample, visit } from "./visit.mjs";

const IN_A_FIGHT = { "run.json": sample("run-1-fight.json") };

/** Makes a choice in the campaign, and gives the run once that is stored. */
async function choose(game, control) {
  const before = (await game.stored())["run.json"];
  await game.click(control);
  return game.until("a save", async () => {
    const run = (await game.stored())["run.json"];
    return run !== before && run;
  });
}

test("a reload in a campaign fight goes on from the same turn, and rerolls no die", async (t) => {
  const { game } = await visit(t);
  await game.click("Save the Kingdom");
  await choose(game, "Normal");
  await choose(game, "Shield of Light");
  await game.click("Reroll");
  const rolled = await game.until("a reroll", () => game.story().find((line) => /reroll/.test(line)));
  await game.reload();

  await game.click("Continue");
  await game.untilControl("End turn");
  assert.deepEqual(game.story().filter((line) => /reroll/.test(line)), [rolled]);
  await choose(game, "End turn");
});

test("an undone step is stored as never taken, and a fight's replay is reviewed", async (t) => {
  const saved = sample("run-2-fight.json");
  const { game } = await visit(t, { files: { "run.json": saved } });
  await game.click("Continue");
  await choose(game, "Footwork right");
  assert.deepEqual(JSON.parse(await choose(game, "Undo")), JSON.parse(saved));

  await game.reload();
  await game.untilControl("Continue");
  await game.drop("boss.json", readFileSync("tests/formats/replay-2-campaign.json"));
  await game.click("Review", "Review round 2", "Play again");
});

test("a daily run begins, and what it meets is in the compendium after a reload", async (t) => {
  const { game } = await visit(t);
  await game.click("Save the Kingdom", "Daily run");
  const { run } = JSON.parse(await choose(game, "Set out"));
  assert.ok(Math.abs(Date.parse(run.begun) - Date.parse(run.outset.daily)) < 25 * 3600_000);
  await game.untilFile("progress.json");

  await game.reload();
  await game.click("More", "Compendium");
  await game.untilControl("3: Footwork");
});

test("a run belongs to one tab, and another takes it over as it was left", async (t) => {
  const { game, newTab, address } = await visit(t, { files: IN_A_FIGHT });
  await game.click("Continue");
  await game.untilControl("End turn");
  const other = await (await newTab()).open(address);
  await other.click("Continue");
  await other.untilNotice("another");

  await choose(game, "End turn");
  await game.untilControl("End turn");
  const last = game.story().at(-1);
  await game.page.close();
  const isFree = async () => (await navigator.locks.query()).held.every(({ name }) => !name.includes("run"));
  await other.until("free run", () => other.page.evaluate(isFree));
  // A tab that comes to the front gets this, but a headless one has the focus all along.
  await other.page.evaluate(() => dispatchEvent(new Event("focus")));
  await other.click("Continue");
  await other.until(last, () => other.story().at(-1) === last);
});

test("full storage brings a notice, and what was played is saved once there is room", async (t) => {
  const { game } = await visit(t, { files: IN_A_FIGHT });
  await game.click("Continue");
  await game.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.click("End turn");
  await game.untilNotice("its storage is full");
  await game.page.evaluate(() => makeRoom());
  await game.untilNotice("everything has been saved");
  assert.notEqual((await game.stored())["run.json"], IN_A_FIGHT["run.json"]);
});

test("a backup opens, overwrites nothing, and is downloaded with all that there is", async (t) => {
  const { game } = await visit(t, { files: { "robots/mine.rhai": "// Mine." } });
  await game.click("More", "Backup");
  const picker = game.page.waitForEvent("filechooser");
  await game.click("Open a backup");
  await (await picker).setFiles("tests/formats/backup-1.zip");
  await game.untilNotice("You keep your own settings");
  await game.untilFile("run.json");

  await game.click("Back", "More", "Backup");
  const download = game.page.waitForEvent("download");
  await game.click("Download");
  const zip = readFileSync(await (await download).path());
  const [before, { game: elsewhere }] = [await game.stored(), await visit(t, { files: { "settings.toml": "" } })];
  await game.page.close();
  await elsewhere.untilControl("The Duel");
  await elsewhere.drop("backup.zip", zip);
  await elsewhere.untilFile("robots/mine.rhai");
  assert.deepEqual(await elsewhere.stored(), before);
});
