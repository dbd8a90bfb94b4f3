import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { visit } from "./visit.mjs";

/** What the desktop's game prints, and the replay that it keeps. */
function onDesktop(command, input) {
  const home = mkdtempSync(join(tmpdir(), "battlesim"));
  const env = { BATTLESIM_HOME: home };
  const printed = execFileSync(process.env.BATTLESIM, command.split(" "), { input, env, cwd: home, encoding: "utf8" });
  const read = (name) => JSON.parse(readFileSync(join(home, "replays", name), "utf8"));
  const replays = readdirSync(home).includes("replays") ? readdirSync(join(home, "replays")).sort().map(read) : [];
  rmSync(home, { recursive: true });
  return { printed, replays };
}

test("a seeded duel is clicked to its end, and is the desktop's", async (t) => {
  const { game } = await visit(t, { link: "#seed=3" });
  await game.untilNotice("the link's seed, 3");
  await game.click("The Duel");
  await game.fightWith("Trusty Sword");

  const told = game.story();
  const lines = onDesktop("text --seed 3", `y\n${"1\n".repeat(100)}`).printed.split("\n");
  for (const line of told) assert.ok(lines.splice(0, lines.indexOf(line) + 1).length > 0, line);
  assert.match(told.at(-1), / wins!$/);
  await game.untilFile("records.jsonl", "duel");
});

test("robots fight the desktop's battle, event for event", async (t) => {
  const { game } = await visit(t, { link: "#seed=3" });
  await game.untilNotice("the link's seed, 3");
  await game.click("ROBOWAR", "Watch");
  const [, replay] = await game.until("a replay", async () =>
    Object.entries(await game.stored()).find(([name]) => name.startsWith("replays/")),
  );
  const match = "robowar --left rusher:6/1/3 --right tactician:4/3/3";
  const [{ rounds }] = onDesktop(`simulate ${match} --seed 3 --battles 1 --record replays`).replays;
  assert.ok(rounds.length > 1);
  assert.deepEqual(JSON.parse(replay).rounds, rounds);
});

test("the champion makes the desktop's choices", async (t) => {
  const { game } = await visit(t, { link: "#seed=3" });
  await game.untilNotice("the link's seed, 3");
  await game.click("The Arena", "Previous left brain", "Previous left brain", "Previous left brain", "Fight");
  const [, replay] = await game.until("a replay", async () =>
    Object.entries(await game.stored()).find(([name]) => name.startsWith("replays/")),
  );
  const match = "robowar --rules arena --left champion:4/3/3@warrior --right ranger:6/1/3";
  const [{ rounds }] = onDesktop(`simulate ${match} --seed 3 --battles 1 --record replays`).replays;
  assert.ok(rounds.length > 3);
  assert.deepEqual(JSON.parse(replay).rounds, rounds);
});
