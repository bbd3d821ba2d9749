// The Node side of interpreter.py: one JSON request a line in, one JSON reply a line out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { runInThisContext } from "node:vm";
import { loadMicroPython } from "../../site_assets/runtime/micropython/loader.js";

// The site's own `inflate` and `unpack`.
runInThisContext(readFileSync(new URL("../../site_assets/theme/scripts/unpack.js", import.meta.url), "utf8"));
const WASM = "../../node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm";
globalThis.woundbook = { wasmAddress: fileURLToPath(new URL(WASM, import.meta.url)) };

const python = await loadMicroPython({ stdout: console.error, stderr: console.error });
unpack(await inflate(new Response(readFileSync(process.argv[2]))), python);
// By default it would collect garbage after nearly every call.
python.runPython(`
import gc
gc.threshold(500_000)
def _call(name, arguments):
    import json
    return json.dumps(globals()[name](*json.loads(arguments)))
`);
const call = python.globals.get("_call");

function answer(request) {
  try {
    if ("call" in request) return { result: call(request.call, request.arguments) };
    python.runPython(request.run);
    return {};
  } catch (error) {
    return { error: error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
