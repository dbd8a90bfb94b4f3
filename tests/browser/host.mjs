// A static host that sends no header but a file's type, with the site deep in a folder.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/year%209/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const EMPTY_PAGE = '<!doctype html><link rel="icon" href="data:,">';

/** `host.read(name)` gives each file, and a test may put its own in its place. */
export async function startHost(site = "dist/web") {
  const host = { read: (name) => readFile(join(site, name)) };
  const server = createServer(async ({ url }, response) => {
    const path = url.split("?")[0];
    const name = path.slice(FOLDER.length) || "index.html";
    const isOfSite = path.startsWith(FOLDER);
    try {
      const body = isOfSite ? await host.read(name) : EMPTY_PAGE;
      const type = TYPES[isOfSite ? extname(name) : ".html"] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { origin, site: origin + FOLDER, stop });
}
