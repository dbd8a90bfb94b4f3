import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { sample, visit } from "./visit.mjs";

const [, DUEL, , ROBOT] = sample("links-1.txt").split("\n").map((link) => `#${link.split("#").at(-1)}`);

const follow = (game, link) => game.page.evaluate((link) => (location.hash = link), link);

test("a replay opens from a link, and the link that it copies opens the same battle", async (t) => {
  const { game, newTab } = await visit(t, { link: DUEL, permissions: ["clipboard-read"] });
  const ending = (game) => game.until("its end", () => game.story().at(-1)?.endsWith(" wins!"));
  await ending(game);
  await game.click("Share this battle", "Copy a link");
  const link = await game.until("a link", () => game.page.evaluate(() => navigator.clipboard.readText()));
  await game.page.close();

  const friend = await (await newTab()).open(link.replace("#", "?log#"));
  await ending(friend);
  assert.deepEqual(friend.story(), game.story());
});

test("a bad link is refused, and a robot's opens as a copy", async (t) => {
  const { game } = await visit(t, { link: DUEL.slice(0, -9), files: { "robots/Zoë's 机器人.rhai": "// Mine." } });
  await game.untilNotice("damaged or cut short");
  await follow(game, `#robot=${deflateSync(Buffer.alloc(40_000_000)).toString("base64url")}`);
  await game.untilNotice("too large");

  await follow(game, ROBOT);
  await game.until("a draft", async () => Object.keys(await game.stored()).join().includes("drafts/"));
  await game.click("Save");
  await game.until("a copy", async () => Object.values(await game.stored()).includes(sample("script-1.rhai")));
  assert.equal((await game.stored())["robots/Zoë's 机器人.rhai"], "// Mine.");
});
