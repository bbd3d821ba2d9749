// Starts Python under PyScript, and keeps the taps that are made in the meantime.
// PyScript sets up its package while the bundles arrive.
// Garbage would be collected at each wait, so main.py turns that on once the page is ready.
const MAIN = `import gc, js
gc.disable()
await js.woundbook.firstBundles
from site_assets.widgets.main import start
start()`;
const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
// What a weak signal carries while a request is on its way.
const ROUND_TRIP_BYTES = 40_000;
// After this long the page says that Python has not started. It still starts if it can.
const PATIENCE_MS = 20_000;

const isReady = () => html.hasAttribute("data-ready");
const early = [];
const bundles = new Map();
const standIns = new Map();
let provideInterpreter;
const interpreter = new Promise((resolve) => (provideInterpreter = resolve));

async function download(path, onProgress) {
  // Reading the offline copy directly spares a round trip to its worker.
  const response = (isCached && (await caches.match(root + path))) || (await fetch(root + path));
  if (!response.ok) throw new Error(`${path} did not load: HTTP ${response.status}`);
  return response.headers.has(INFLATED) ? response.arrayBuffer() : inflate(response, onProgress);
}

async function installBundle(path) {
  unpack(await download(path), await interpreter);
}

function loadBundle(path) {
  if (!bundles.has(path)) {
    bundles.set(path, installBundle(path));
    bundles.get(path).catch(() => bundles.delete(path));
  }
  return bundles.get(path);
}

// Once MicroPython has called a function as a method, a plain call to it fails, such as asyncio's
// to setTimeout in a page's own script. So the widgets call stand-ins for the window's functions.
function standInFor(name) {
  if (!standIns.has(name) && /^[a-z]/.test(String(name)) && typeof window[name] === "function") {
    standIns.set(name, (...values) => window[name](...values));
  }
  return standIns.get(name);
}

globalThis.woundbook = {
  root,
  rules: settings.rules.join(" "),
  published: JSON.stringify(settings.published),
  early,
  window: new Proxy(window, { get: (_, name) => standInFor(name) ?? window[name] }),
  async load(names) {
    const paths = names.split(",").filter(Boolean).flatMap((name) => settings.bundles[name]);
    await Promise.all(paths.map(loadBundle));
    return true; // MicroPython would call a handler with no argument at all for `undefined`.
  },
  // MicroPython cannot catch what JavaScript throws, so it makes its risky calls through this.
  attempt(owner, method, ...values) {
    try {
      return { ok: true, value: globalThis[owner][method](...values) ?? null };
    } catch (error) {
      return { ok: false, why: String(error?.message) };
    }
  },
  isSame: (attempt, other) => attempt.ok && attempt.value === other.value,
  // A long text as an object, which MicroPython can use without making a copy.
  held: (owner, name, argument) => new String((argument ? owner[name](argument) : owner[name]) ?? ""),
  encodingOf: async (file) => (await import(asset("encoding.js"))).encodingOf(file),
  async qr(text) {
    const { renderSVG } = await import(asset("qr.js"));
    return renderSVG(text, { ecc: "L", border: 4, blackColor: "#000", whiteColor: "#fff" });
  },
};

function keepForPython(event, control) {
  if (isReady() || !control?.matches("[data-widget] [data-do]")) return;
  event.preventDefault();
  // Tapping again while waiting is impatience, and must not begin a second round.
  if (early.at(-1) !== control) early.push(control);
  control.closest("[data-widget]").toggleAttribute("data-waiting", true);
}

document.addEventListener("click", (event) => {
  // A browser remembers a failed import until the page is loaded again.
  if (event.target.closest("[data-retry]")) location.reload();
  else keepForPython(event, event.target.closest("[data-do]"));
});
document.addEventListener("input", (event) => {
  if (!isReady()) event.target.toggleAttribute("data-touched", true);
});
document.addEventListener("submit", (event) => {
  const form = event.target;
  keepForPython(event, form.matches("[data-do]") ? form : form.querySelector("[data-do]"));
});

// The controls in a lesser roller's fold are left in a template until it opens.
for (const type of ["click", "toggle"]) {
  document.addEventListener(type, ({ target }) => {
    const waiting = target.closest?.(".wb-setup")?.querySelector("template");
    waiting?.replaceWith(waiting.content);
  }, { capture: true });
}

function fail() {
  html.toggleAttribute("data-failed", !isReady());
}

/** PyScript's configuration: the site's, over any that the page has for its own scripts. */
function configure() {
  // Plugins cost a round trip, so only a page with scripts of its own gets them.
  const config = settings.ownConfig ?? { plugins: PLUGINS.map((name) => `!${name}`) };
  document.head.append(
    element("mpy-config", {}, JSON.stringify({ ...config, interpreter: asset("micropython.js") })),
    // Pyodide's scripts have their own configuration, which would fetch the plugins too.
    element("py-config", {}, JSON.stringify({ plugins: config.plugins })),
  );
}

/** The interpreter has the signal to itself, so that it can start while the bundles arrive. */
function fetchPython() {
  const wasmNearly = new Promise((resolve) => {
    const wasm = download(settings.paths["micropython.bin"], (toCome) => toCome < ROUND_TRIP_BYTES && resolve());
    // builder/runtime/interpreter.js waits for this.
    woundbook.wasmAddress = wasm.then((bytes) => URL.createObjectURL(new Blob([bytes], { type: "application/wasm" })));
    wasm.then(resolve);
    if (isCached) resolve();
  });
  woundbook.firstBundles = wasmNearly.then(() => Promise.all([woundbook.load("core"), fetchFirstBundles()]));
}

function fetchFirstBundles() {
  // Only a head start: Python asks for these too, and says if they do not come.
  if (html.dataset.house) woundbook.load(settings.forHouseRules.join()).catch(() => {});
  return woundbook.load(settings.first.join());
}

async function startPython() {
  setTimeout(fail, PATIENCE_MS);
  // PyScript gives no other sign that the interpreter failed to load.
  addEventListener("unhandledrejection", fail);
  fetchPython();

  configure();
  const main = element("script", { type: "mpy" }, MAIN);
  // PyScript logs an exception and carries on, so main.py says when it has got to its end.
  const mainDone = once(main, "mpy:done").then(() => html.toggleAttribute("data-failed", !woundbook.started));
  document.head.append(main);

  // PyScript searches every node that is added to the page, so it waits until all of them are.
  await parsed;
  // The text is painted while the browser compiles the interpreter, and before any Python runs.
  const textShown = document.hidden || painted();
  const { hooks } = await import(asset("pyscript.js"));
  hooks.main.onReady.add(async (python, script) => {
    // A page's own scripts may import from any bundle.
    if (script !== main) return mainDone;
    await textShown;
    provideInterpreter(python.interpreter);
  });
}

// Until Python has put house rules on, house.css says so and veils the author's numbers.
const keeps = (name) => settings.shown.some((key) =>
  woundbook.attempt("localStorage", "getItem", `woundbook:${new URL(root).pathname}:${name}.${key}`).value);
if (keeps("rules_in_use")) html.dataset.house = "on";
else if (keeps("rules_set_aside")) html.dataset.house = "off";

if (!html.hasAttribute("data-too-old")) {
  if (settings.lazy) loaded.then(startPython);
  else startPython();
}
