// Holds back what the first roll does not need: Material's JavaScript (with search) and the
// offline copy. They would share the phone's bandwidth and its one fast core with Python.
const FIRST_ROLL_MS = 700;

// Material's own versions of these throw where storage is refused.
const storageKey = (key) => `${new URL(root).pathname}.${key}`;
globalThis.__md_get = (key) => {
  try {
    return JSON.parse(localStorage.getItem(storageKey(key)));
  } catch {
    return null;
  }
};
globalThis.__md_set = (key, value) => {
  try {
    localStorage.setItem(storageKey(key), JSON.stringify(value));
  } catch {
    // The choice lasts until the page is closed.
  }
};

// A cached page arrives whole, and painting it piece by piece would only repeat the layout. The
// browser waits for an element that never comes, which is to say until the page is parsed.
if (isCached) {
  document.head.append(element("link", { rel: "expect", href: "#never", blocking: "render" }));
}

const pythonSettled = new Promise((resolve) => {
  if (!settings.first.length) return resolve();
  new MutationObserver(resolve).observe(html, { attributeFilter: ["data-ready", "data-failed"] });
});
const quiet = Promise.all([loaded, pythonSettled]).then(
  () => new Promise((resolve) => setTimeout(resolve, settings.first.length ? FIRST_ROLL_MS : 0)),
);
// Material hides search until its script has run, but here it is search that sends for the script.
html.classList.remove("no-js");
const headerUsed = parsed.then(() => {
  const header = document.querySelector(".md-header");
  return Promise.race([once(header, "pointerdown"), once(header, "focusin")]);
});

Promise.race([quiet, headerUsed]).then(async () => {
  const material = element("script", { src: asset("material.js") });
  document.body.append(material);
  await once(material, "load");
  // Material waits for DOMContentLoaded, which has passed.
  document$.next(document);
});

// There is no release under `mkdocs serve`, and no service worker over plain HTTP.
if (settings.release && "serviceWorker" in navigator) {
  quiet.then(async () => (await import(asset("offline.js"))).keepOffline(root, settings.release));
}
