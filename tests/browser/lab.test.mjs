import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./visit.mjs";

const robot = (turn) => `fn build() { #{ attack: 5, defense: 3, speed: 2 } }\nfn turn(me, foe, battle) { ${turn} }\n`;

test("the first lesson is passed, by keys that do not reload the page", async (t) => {
  const { game } = await visit(t);
  await game.click("Program a robot", "Code");
  await game.press("Control+End", "ArrowUp", "ArrowUp", "End", "Shift+Home", ..."fire()", "F6");
  await game.untilControl("Next lesson");
  assert.equal(await game.untilFile("lessons.jsonl"), '{"version":1,"passed":"fire"}\n');
  await game.page.evaluate(() => addEventListener("keydown", (key) => console.log(`kept: ${key.defaultPrevented}`)));
  await game.press("F5");
  await game.untilControl("Back to the code");
  await game.press("F5");
  await game.frames(1);
  assert.deepEqual(game.logged("kept: "), ["true", "true"]);
});

test("code is copied, pasted and saved by the usual keys", async (t) => {
  const { game } = await visit(t, { files: { "robots/Zoë.rhai": "// Zoë\n" } });
  await game.click("Program a robot", "My robots", "Open Zoë.rhai", "Code");
  await game.press("Control+a", "Control+c", "Control+End");
  await game.frames(10);
  await game.press("Control+v", "Control+s");
  await game.untilFile("robots/Zoë.rhai", "// Zoë\n// Zoë\n");
});

test("a script that runs away or overflows the stack forfeits, and the next one runs", async (t) => {
  // Within the game's limits, but deeper than a browser's stack.
  const down = `fn down(n) { if n == 0 { return 0; } ${"abs(".repeat(30)}down(n - 1)${")".repeat(30)} }`;
  const scripts = { endless: robot("loop {}"), deep: robot("down(29); fire()") + down, sound: robot("fire()") };
  const files = Object.fromEntries(Object.entries(scripts).map(([name, source]) => [`robots/${name}.rhai`, source]));
  const { game } = await visit(t, { files });
  await game.click("Program a robot");
  for (const name in scripts) {
    const told = game.story().length;
    await game.click("My robots", `Open ${name}.rhai`, "Run");
    await game.until(`an end to ${name}`, () => game.story().slice(told).at(-1)?.endsWith(" wins!"));
    assert.equal(game.story().includes(`${name}'s code fails, so it forfeits.`), name !== "sound");
    await game.click("Back to the code");
  }
});

test("the editor indents, comments, finds and completes, and the browser keeps none of its keys", async (t) => {
  const { game } = await visit(t, { files: { "robots/a.rhai": "one\ntwo" } });
  await game.click("Program a robot", "My robots", "Open a.rhai", "Code");
  await game.press("Control+a", "Tab", "Control+/", "Control+f", ..."two");
  await game.untilControl("Close find");
  await game.press("Escape", "Home", "Shift+End", ..."me.sp");
  await game.untilControl("Complete speed");
  await game.press("Tab", "Control+s");
  await game.untilFile("robots/a.rhai", "    // one\nme.speed");
});
