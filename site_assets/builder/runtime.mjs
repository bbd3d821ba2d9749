// Gathers the third-party browser code from node_modules into site_assets/runtime/.
// That folder ships in the wheel, so building the site needs no Node.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";

const OUT = "site_assets/runtime";
const MICROPYTHON = "node_modules/@micropython/micropython-webassembly-pyscript";

// What PyScript has for workers, editors, terminals and archives is never asked for, and the
// widgets need none of its Python package. Its error plugin is imported even when switched off,
// so that one is folded in to save a round trip.
const onlyWhatIsUsed = {
  name: "only-what-is-used",
  setup(build) {
    build.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" && !path.endsWith("/error.js") ? { external: true } : null,
    );
    build.onLoad({ filter: /worker[\\/]xworker\.js$|stdlib[\\/]pyscript\.js$/ }, () => ({
      contents: "export default {}",
    }));
  },
};

function bundle(name, contents, options = {}) {
  return build({
    stdin: { contents, resolveDir: "." },
    outfile: `${OUT}/${name}`,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022"],
    legalComments: "none",
    logLevel: "error",
    ...options,
  });
}

// Emscripten's `instantiateWasm` lets boot.js compile the interpreter while the rest downloads.
// MicroPython's loader has no option that passes it on, so one is written in.
function micropythonLoader() {
  const parts = readFileSync(`${MICROPYTHON}/micropython.mjs`, "utf8").split("let Module={");
  if (parts.length !== 2) throw new Error("MicroPython's loader has changed: see runtime.mjs.");
  return parts.join("let Module={instantiateWasm:globalThis.instantiateMicroPython,");
}

function licences() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const shipped = Object.entries(packages).filter(([folder, { dev }]) => folder && !dev);
  return shipped.map(([folder, { version, license }]) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    let text = `Its package has no licence file, and declares the ${license} licence.`;
    if (file) text = readFileSync(`${folder}/${file}`, "utf8");
    if (folder === MICROPYTHON) text = readFileSync("site_assets/builder/micropython-license.txt", "utf8");
    return [`${folder.split("node_modules/").at(-1)} ${version}`, text];
  });
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
// Compressed here, harder than a host would, because not every host compresses WebAssembly.
const wasm = readFileSync(`${MICROPYTHON}/micropython.wasm`);
writeFileSync(`${OUT}/micropython.bin`, await gzipAsync(wasm, { numiterations: 3 }));
await bundle("micropython.js", micropythonLoader(), {
  external: ["node:*", "fs", "path", "url"],
  define: { process: "undefined", "globalThis.process": "undefined" },
});
await bundle("pyscript.js", 'export { hooks } from "@pyscript/core"', {
  plugins: [onlyWhatIsUsed],
});
await bundle("qr.js", 'export { renderSVG } from "uqr"');
await bundle(
  "workbox.js",
  `export { cacheNames, clientsClaim, setCacheNameDetails } from "workbox-core";
   export { addPlugins, getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
   export { registerRoute } from "workbox-routing";`,
  { format: "iife", globalName: "workbox", define: { "process.env.NODE_ENV": '"production"' } },
);
writeFileSync(`${OUT}/licenses.json`, JSON.stringify(Object.fromEntries(licences())));
