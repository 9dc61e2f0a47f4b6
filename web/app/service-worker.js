// Keeps whole versions of the site for playing offline. The builder puts VERSION and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const prefix = `pegwise ${home} `;

worker.addEventListener("install", (event) => event.waitUntil(cacheThisVersion()));

/** Cache what this version still lacks. If any file fails, none is kept, and the old version stays. */
async function cacheThisVersion() {
  const cache = await caches.open(prefix + VERSION);
  const cached = (await cache.keys()).map(({ url }) => url);
  // English is for everyone, since it stands in for a language that can't be fetched.
  const files = [...FILES.en, ...(location.search === "?en" ? [] : (FILES[location.search.slice(1)] ?? []))];
  await cache.addAll(files.filter((file) => !cached.includes(home + file)));
}

// A page says when it has started. Another app on the same origin may have deleted our caches since the last.
worker.addEventListener("message", (event) => {
  event.waitUntil(newestPage().then((page) => (page ? undefined : cacheThisVersion())));
});

// A new worker becomes active only when no tab is open, so nobody can still need the older versions.
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersionsAndClaim()));

async function dropOldVersionsAndClaim() {
  // If yet another version is being fetched, the tidying up is left to that one.
  const old = worker.registration.installing ? [] : await cachedVersions();
  await Promise.all(
    old.filter((version) => version !== VERSION).map((version) => caches.delete(prefix + version)),
  );
  await worker.clients.claim();
}

/** Return the versions of the site that are cached, the newest first. */
async function cachedVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  return names.map((name) => name.slice(prefix.length)).reverse();
}

worker.addEventListener("fetch", (event) => event.respondWith(responseTo(event.request)));

/**
 * Return the cached response to a request, or else fetch it.
 * @param {Request} request
 */
async function responseTo(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [home, `${home}index.html`].includes(origin + pathname);
  return (await (isPage ? newestPage() : caches.match(request, { ignoreVary: true }))) ?? fetch(request);
}

/** Return the newest cached page. A page names its own version's folder, so a tab never mixes versions. */
async function newestPage() {
  for (const version of await cachedVersions()) {
    const page = await caches.match(`${version}/page.txt`, { ignoreVary: true });
    if (page) return new Response(page.body, { headers: { "Content-Type": "text/html" } });
  }
}
