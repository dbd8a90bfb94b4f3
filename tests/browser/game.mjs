// The game in one tab. As on a desktop, its debug log says what it shows and where its controls are.

import { setTimeout as sleep } from "node:timers/promises";

/** Only a guard against hanging: nothing here measures speed. */
const PATIENCE_MS = 120_000;

export class Game {
  lines = [];

  constructor(page) {
    this.page = page;
    // Without the colours that the engine gives each line.
    page.on("console", (message) => this.lines.push(message.text().replace(/%c| color: .*$/gs, "")));
  }

  async open(address) {
    this.lines = [];
    await this.page.goto(address);
    return this;
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    this.lines = [];
  }

  /** What follows `marker` on each line that has it. */
  logged(marker) {
    return this.lines.flatMap((line) => line.match(new RegExp(`${marker}(.*)`, "s"))?.[1] ?? []);
  }

  /** The battle log's lines, from every battle so far. */
  story() {
    return this.logged(String.raw`stage/view.rs:\d+ `);
  }

  /** All that can be pressed now, each with its middle in the screen's pixels. */
  controls() {
    const found = (this.logged("controls: ").at(-1) ?? "").matchAll(/\[(.*?)\*? @(\d+),(\d+)\]/g);
    return [...found].map(([, name, x, y]) => ({ name, x: Number(x), y: Number(y) }));
  }

  control(name) {
    return this.controls().find((control) => control.name.match(name)?.[0] === control.name);
  }

  async until(what, find) {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(20)) {
      const found = await find();
      if (found) return found;
    }
    throw new Error(`no ${what}:\n${this.lines.slice(-40).join("\n")}`);
  }

  untilControl(name) {
    return this.until(name, () => this.control(name));
  }

  untilNotice(words) {
    return this.until(words, () => this.logged("notices.rs").some((line) => line.includes(words)));
  }

  untilFile(name, words = "") {
    return this.until(`${words} in ${name}`, async () => {
      const text = (await this.stored())[name];
      return text?.includes(words) && text;
    });
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Once it has stopped moving, in the page's pixels. */
  async place(name) {
    const { x, y } = await this.until(name, async () => {
      const before = this.control(name);
      await this.frames(2);
      return before && JSON.stringify(before) === JSON.stringify(this.control(name)) && before;
    });
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    return { x: x / ratio, y: y / ratio };
  }

  async click(...names) {
    for (const name of names) {
      const { x, y } = await this.place(name);
      await this.page.mouse.click(x, y);
      await this.frames(3);
    }
  }

  async tap(...names) {
    for (const name of names) {
      const { x, y } = await this.place(name);
      await this.page.touchscreen.tap(x, y);
      await this.frames(3);
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Clicks `order` at every prompt until the battle ends. */
  async fightWith(order) {
    while ((await this.untilControl(`Battle again|${order}`)).name === order) {
      const [told, listed] = [this.story().length, this.logged("controls: ").length];
      await this.click(order);
      await this.until("turn", () => this.story().length > told && this.logged("controls: ").length > listed);
    }
  }

  drop(name, bytes) {
    const send = ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.getElementById("game").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    return this.page.evaluate(send, [name, [...Buffer.from(bytes)]]);
  }

  /** Adds files to the browser's own storage, and gives the text of all that it has, by name. */
  stored(added = {}) {
    return this.page.evaluate(async (added) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("battlesim", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      const transaction = (await answer(opening)).transaction("files", "readwrite");
      const store = transaction.objectStore("files");
      for (const [name, text] of Object.entries(added)) {
        store.put({ bytes: new TextEncoder().encode(text), modified: Date.now() }, `browser/${name}`);
      }
      const [paths, files] = [store.getAllKeys(), store.getAll()];
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      const text = (index) => new TextDecoder().decode(files.result[index].bytes);
      return Object.fromEntries(paths.result.map((path, index) => [path.replace("browser/", ""), text(index)]));
    }, added);
  }
}
