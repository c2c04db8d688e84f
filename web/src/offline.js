// The service worker, which keeps the page's own files. The build puts their list above this.
/* global FILES */

// Other pages on the same host share the caches, so each name starts with this one's address.
const { scope } = self.registration;
const SHELL = `${scope} page ${FILES.version}`;
const address = (path) => new URL(path, scope).href;

async function keepShell() {
  const cache = await caches.open(SHELL);
  await cache.addAll(
    FILES.shell.map((path) => new Request(address(path), { cache: path === "./" ? "reload" : "default" })),
  );
}

async function dropOldFiles() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} page `) && name !== SHELL);
  await Promise.all(old.map((name) => caches.delete(name)));
  const [runtimes, current] = [await caches.open(`${scope} runtimes`), FILES.runtimes.map(address)];
  for (const request of await runtimes.keys())
    if (!current.includes(request.url)) await runtimes.delete(request);
  await self.clients.claim();
}

async function answer(request) {
  const kept = (path) => caches.match(path, { cacheName: SHELL, ignoreVary: true });
  // The page itself is fetched afresh where it can be, so that a new version shows at once.
  if (request.mode === "navigate") return fetch(request).catch(() => kept(address("./")));
  return (await kept(request.url)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepShell()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
