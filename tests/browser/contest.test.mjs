import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { visit } from "./visit.mjs";

test("a class's zip is ranked with its roster, exported, and played to a champion", async (t) => {
  const { game } = await visit(t);
  const download = async (button) => {
    const started = game.page.waitForEvent("download");
    await game.click(button);
    return readFileSync(await (await started).path());
  };
  await game.click("More", "Tournament");
  await game.drop("class.zip", readFileSync("tests/contest/submissions.zip"));
  await game.untilControl("Roster");
  const picker = game.page.waitForEvent("filechooser");
  await game.click("Roster");
  await (await picker).setFiles({ name: "roster.csv", mimeType: "text/csv", buffer: Buffer.from("Name\nAbsentee\n") });
  await game.frames(10);
  await game.click("Start", "Export");
  const rows = String(await download("CSV with commas")).trim().split("\n").slice(1);
  assert.deepEqual(rows.map((row) => row.match(/ranked|missing/)?.[0]), ["ranked", "ranked", "missing"]);
  assert.ok((await download("Report with names")).includes("report/entrant-3.html"));
  await game.click("Back", "The final", "Skip this series");
  await game.untilControl("Start the final again");
});
