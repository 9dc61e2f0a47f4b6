// Keeps whole versions of the site for playing offline. The builder puts VERSION and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const prefix = `pegwise ${home} `;

// If any file fails, none is kept, and the old version stays.
const fill = () => caches.open(prefix + VERSION).then((cache) => cache.addAll(FILES));
worker.addEventListener("install", (event) => event.waitUntil(fill()));

// A page says when it has started. Another app on the same origin may have deleted our caches since the last.
worker.addEventListener("message", (event) => {
  event.waitUntil(newestPage().then((page) => (page ? undefined : fill())));
});

// A new worker becomes active only when no tab is open, so nobody can still need the older versions.
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  // If yet another version is being fetched, the tidying up is left to that one.
  const old = worker.registration.installing ? [] : await keptVersions();
  await Promise.all(old.filter((each) => each !== VERSION).map((each) => caches.delete(prefix + each)));
  await worker.clients.claim();
}

/** The newest first. */
async function keptVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  return names.map((name) => name.slice(prefix.length)).reverse();
}

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [home, `${home}index.html`].includes(origin + pathname);
  return (await (isPage ? newestPage() : caches.match(request, { ignoreVary: true }))) ?? fetch(request);
}

/** A page names the folder of its own version, so whichever one a tab starts with, it stays with. */
async function newestPage() {
  for (const version of await keptVersions()) {
    const page = await caches.match(`${version}/page.txt`, { ignoreVary: true });
    if (page) return new Response(page.body, { headers: { "Content-Type": "text/html" } });
  }
}
