// The service worker under `mkdocs serve`. No page there installs it. A browser that once cached
// a built site at the same address takes it as an update, and so gets back to the live pages.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  await registration.unregister();
  for (const page of await clients.matchAll({ type: "window" })) page.navigate(page.url.split("#")[0]);
}
