// The service worker. Each build has a folder of its own, so a kept file is never out of date.

const BUILD = new URL("@BUILD@/", location);
const FILES = "@FILES@".split(" ").map((file) => new URL(file, BUILD));
const SITE = new URL(".", location);
const CACHE = `battlesim ${BUILD}`;
/** For a network that neither answers nor refuses. */
const PATIENCE_MS = 4000;

async function keep() {
  const cache = await caches.open(CACHE);
  const page = await fetch(SITE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes("@BUILD@")) throw new Error("the page is another build's");
  await cache.put(SITE, page);
  await Promise.all(FILES.map(async (file) => (await cache.match(file)) || cache.add(file)));
  await skipWaiting();
}

async function forgetOtherBuilds() {
  for (const name of await caches.keys()) {
    const isOfThisSite = name.replace(/[^/]*\/$/, "") === `battlesim ${SITE}`;
    if (isOfThisSite && name !== CACHE) await caches.delete(name);
  }
}

/** The host's page if it answers, since only that can name a new build. @param {Request} request */
async function newestPage(request) {
  const asked = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked.catch(() => undefined), late]);
  return (answer?.ok ? answer : await caches.match(SITE, { cacheName: CACHE })) ?? asked;
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(forgetOtherBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (path.replace(/index\.html$/, "") === SITE.pathname) {
    event.respondWith(newestPage(request));
  } else if (path.startsWith(BUILD.pathname)) {
    event.respondWith(caches.match(request, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});
