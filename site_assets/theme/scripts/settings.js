// Shared by the scripts that main.html joins to this one.
const settings = JSON.parse(document.getElementById("woundbook-settings").textContent);
const html = document.documentElement;
const root = new URL(settings.root, location).href;
const asset = (name) => root + settings.paths[name];
const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
const parsed = once(document, "DOMContentLoaded");
const loaded = once(window, "load");
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const isCached = Boolean(navigator.serviceWorker?.controller);

function element(tag, attributes, text = "") {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}
