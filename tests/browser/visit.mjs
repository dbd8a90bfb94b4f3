// One player's browser, with a host of its own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { Game } from "./game.mjs";
import { startHost } from "./host.mjs";

const { chromium } = createRequire(import.meta.url)("playwright-core");

export const INSTANT = "animation_speed = 'instant'";

export const sample = (name) => readFileSync(`tests/formats/${name}`, "utf8");

/** It draws in software, so that it needs no graphics card. */
export function launchChromium(pixelRatio = 1) {
  // A ratio that is only emulated does not reach the size of a canvas.
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--force-device-scale-factor=${pixelRatio}`];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
}

/**
 * The test fails on a console error that is not `expected`, and on a request to any other host.
 * `files` are in the browser's storage at the start, and `device` is given to Playwright.
 */
export async function prepare(test, { files = {}, expected, ...device } = {}) {
  const [host, browser, faults] = [await startHost(), await launchChromium(device.deviceScaleFactor), []];
  test.after(async () => {
    await browser.close();
    host.stop();
    assert.deepEqual(faults.filter((fault) => !expected?.test(fault)), []);
  });
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...device });
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" || message.text().startsWith("%cERROR")) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== host.origin) faults.push(`a request for ${request.url()}`);
  });
  const newTab = async () => new Game(await context.newPage());
  const game = await (await newTab()).open(host.origin);
  await game.stored({ "settings.toml": INSTANT, ...files });
  return { game, host, context, newTab, address: `${host.site}?log` };
}

/** `prepare`s, and opens the game, at a `link` if one is given. */
export async function visit(test, { link = "", ...options } = {}) {
  const prepared = await prepare(test, options);
  await prepared.game.open(prepared.address + link);
  return prepared;
}
