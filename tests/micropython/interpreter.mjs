// The Node side of interpreter.py: one JSON request a line in, one JSON reply a line out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { loadMicroPython } from "../../site_assets/runtime/interpreter.js";

const read = (path) => readFileSync(new URL(`../../site_assets/${path}`, import.meta.url));

// The site's own `inflate`, `unpack` and `mountRom`.
for (const name of ["unpack.js", "romfs.js"]) runInThisContext(String(read(`theme/scripts/${name}`)));
// The site's own interpreter, handed to its loader as boot.js does it.
globalThis.woundbook = { wasm: WebAssembly.compile(gunzipSync(read("runtime/micropython.wasm.gz"))) };

const python = await loadMicroPython({ stdout: console.error, stderr: console.error });
const [bundle, romSize] = process.argv.slice(2);
mountRom(python, Number(romSize))(unpack(await inflate(new Response(readFileSync(bundle)))));
python.runPython(`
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
