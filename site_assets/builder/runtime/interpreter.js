// What PyScript's `interpreter` setting points to: MicroPython's own loader, given the address of
// the WebAssembly that boot.js began to fetch as the page's first bytes arrived.
import { loadMicroPython as load } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

export async function loadMicroPython(options) {
  return load({ ...options, url: await woundbook.wasmAddress });
}
