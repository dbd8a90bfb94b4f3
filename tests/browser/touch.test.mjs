import assert from "node:assert/strict";
import { test } from "node:test";

import { sample, visit } from "./visit.mjs";

test("on a phone a first tap previews and a second plays, and the game follows a turn of it", async (t) => {
  const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
  const run = sample("run-1-fight.json");
  const { game } = await visit(t, { ...phone, files: { "run.json": run } });
  await game.tap("Continue", "Shield of Light.");
  assert.equal((await game.stored())["run.json"], run);
  await game.tap("Shield of Light.");
  await game.until("guard", () => game.story().at(-1).includes("guard"));

  await game.page.setViewportSize({ width: 400, height: 800 });
  const size = () => game.page.evaluate(() => `${game.width}x${game.height}`);
  await game.until("a tall canvas", async () => (await size()) === "600x1200");
  assert.ok(await game.page.getByText("Turn your phone").isVisible());
});
