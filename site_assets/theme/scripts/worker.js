// The service worker. builder/postbuild/offline.py puts BUILD above this.
//
// A release takes over as soon as it is wholly cached, so the next page to load is the new one.
// Open pages are never reloaded: they keep the files of their own release, and offer the update.
importScripts(BUILD.workbox);

const { scope } = registration;
// Workbox ends its cache's name with the scope too, which keeps copies on one origin apart.
workbox.setCacheNameDetails({ prefix: "woundbook" });
const OUTGOING = `woundbook-outgoing-${scope}`;
const HANDOVER_RETRY_MS = 3000;

/** Sets aside the files that this release drops, for pages of the last one that are still open. */
async function keepOutgoingFiles() {
  await caches.delete(OUTGOING);
  const outgoing = await caches.open(OUTGOING);
  const cached = await caches.open(workbox.cacheNames.precache);
  for (const request of await cached.keys()) {
    if (request.url.startsWith(`${scope}assets/`) && !workbox.getCacheKeyForURL(request.url)) {
      await outgoing.put(request, await cached.match(request));
    }
  }
}

addEventListener("install", (event) => {
  event.waitUntil(keepOutgoingFiles());
  skipWaiting();
});
// Chromium leaves a release waiting if a request wakes the last one's worker just as it stops.
// It heeds one more call, so that is made once the requests of a loading page have passed.
globalThis.serviceWorker?.addEventListener("statechange", ({ target }) => {
  if (target.state === "installed") setTimeout(() => skipWaiting(), HANDOVER_RETRY_MS);
});
addEventListener("message", (event) => event.source.postMessage(BUILD.release));
workbox.clientsClaim();

workbox.addPlugins([
  {
    // Refusing a file fails this install, which the next visit tries again.
    async cacheWillUpdate({ request, response }) {
      const path = request.url.slice(scope.length);
      // A host may hide some of its own files. The offline copy then hides them too.
      if (!response.ok) return BUILD.optional.includes(path) && response.status < 500 ? response : null;
      // Inflated once here, where a page would do it at each visit.
      if (/^assets\/[^/]+\.\w{10}\.bin$/.test(path)) return new Response(await inflate(response), { headers: { [INFLATED]: "yes" } });
      // For some minutes after a release a host may still serve old pages.
      const stale = BUILD.pages.includes(path) && !(await response.clone().text()).includes(BUILD.release);
      return stale ? null : response;
    },
  },
]);
// Links gain tracking parameters on their way through chat apps.
workbox.precacheAndRoute(BUILD.files, { ignoreURLParametersMatching: [/.*/] });

workbox.registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request, { cacheName: OUTGOING })) ?? fetch(request),
);
// A page's address without its last slash, which a host would redirect.
workbox.registerRoute(
  ({ url }) => Boolean(workbox.getCacheKeyForURL(`${url.origin}${url.pathname}/index.html`)),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
