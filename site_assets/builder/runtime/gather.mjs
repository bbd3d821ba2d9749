// Gathers the third-party browser code from node_modules into site_assets/runtime/.
// That folder ships in the wheel, so building the site needs no Node.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { editedLoader } from "./loader.mjs";

const OUT = "site_assets/runtime";
const MICROPYTHON = "node_modules/@micropython/micropython-webassembly-pyscript";
const PYSCRIPT = "node_modules/@pyscript/core/dist";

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

/** PyScript's release as it is published, less its source maps. */
function copyPyScript() {
  mkdirSync(`${OUT}/pyscript`);
  for (const name of readdirSync(PYSCRIPT).filter((name) => !name.endsWith(".map"))) {
    copyFileSync(`${PYSCRIPT}/${name}`, `${OUT}/pyscript/${name}`);
  }
}

/** Each shipped package's licence. Those that npm lacks are in builder/runtime/licenses/. */
function licences() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const shipped = Object.entries(packages).filter(([folder, { dev }]) => folder && !dev);
  const ofPackages = shipped.map(([folder, { version, license }]) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const declared = `Its package has no licence file, and declares the ${license} licence.`;
    const text = file ? readFileSync(`${folder}/${file}`, "utf8") : declared;
    return [`${folder.split("node_modules/").at(-1)} ${version}`, text];
  });
  const plugins = `${PYSCRIPT}/../src/3rd-party-licenses`;
  const ofPlugins = readdirSync(plugins).map((name) => [name.split(".")[0], readFileSync(`${plugins}/${name}`, "utf8")]);
  return [...ofPackages, ...ofPlugins];
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT);
copyPyScript();
await bundle("micropython/loader.js", 'export * from "./site_assets/builder/runtime/interpreter.js"', {
  external: ["node:*", "fs", "path", "url"],
  plugins: [editedLoader],
});
const wasm = readFileSync(`${MICROPYTHON}/micropython.wasm`);
// Compressed here, harder than a host would, because not every host compresses WebAssembly.
writeFileSync(`${OUT}/micropython/micropython.wasm.gz`, await gzipAsync(wasm, { numiterations: 2 }));
await bundle("encoding.js", 'export * from "./site_assets/builder/runtime/encoding.js"');
await bundle("qr.js", 'export { renderSVG } from "uqr"');
await bundle(
  "workbox.js",
  `export { cacheNames, clientsClaim, setCacheNameDetails } from "workbox-core";
   export { addPlugins, getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
   export { registerRoute } from "workbox-routing";`,
  { format: "iife", globalName: "workbox", define: { "process.env.NODE_ENV": '"production"' } },
);
writeFileSync(`${OUT}/licenses.json`, JSON.stringify(Object.fromEntries(licences())));
