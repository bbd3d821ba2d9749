// What PyScript's `interpreter` setting points to: MicroPython's own loader, given the WebAssembly
// that boot.js began to fetch and compile as the page's first bytes arrived.
import { loadMicroPython as load } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

// Only Safari's engine, which every browser on an iPhone uses, gives an error a `line`.
const isSafari = "line" in new Error();
// See webassembly.mjs. Some releases of Safari miss a WebAssembly `catch`: WebKit's bug 299629.
const site = { catchesItself: Number(!isSafari) };

export async function loadMicroPython(options) {
  const compiled = await woundbook.wasm;
  const instantiateWasm = (imports, done) => WebAssembly.instantiate(compiled, { ...imports, site }).then(done);
  return load({ ...options, instantiateWasm });
}
