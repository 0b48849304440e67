// The site's service worker: keeps every file from the first visit, so that the page opens with no
// network. A new version is fetched whole, and takes over once the old one's tabs are closed, so a
// page never mixes the two. tools/site fills in the first two constants.

const VERSION = "";
const FILES = [];

// Several copies of the site may share an origin, and with it the names of caches.
const FAMILY = `pzlsat ${registration.scope} `;
const CACHE = FAMILY + VERSION;

async function keepAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(request) {
  const file = request.url.replace(/[?#].*/, "");
  const wanted = file === registration.scope ? "index.html" : file;
  const kept = await caches.match(wanted, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a browser opens no response that says so.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
