// MicroPython's loader is published as Emscripten's debugging build. This esbuild plugin takes
// the debugging out again.
import { readFileSync } from "node:fs";

const EDITS = [
  // Without their function, esbuild's `pure` drops the assertions.
  [/function assert\(condition,text\)\{.*?\}/, ""],
  // This one's test would stay, and it runs on every call: about a fifth of all Python's time.
  [/,assert\(wasmTable\.get\(funcPtr\)==func,".*?"\)/, ""],
  // An import looks for files that are not there, and as an Error each miss would record a stack.
  [/class extends Error\{name="ErrnoError";.*?break\}\}\}/, 'class{name="ErrnoError";constructor(errno){this.errno=errno}}'],
  [/ERRNO_CODES=\{.*?\}/, "ERRNO_CODES"],
  // Traps for programmers who use what was not exported, or use it too soon.
  [/\[("\w+",?)+\]\.forEach\((unexportedRuntimeSymbol|function\(sym\)\{.*?\})\);/g, ""],
  [/function unexportedRuntimeSymbol\(.*?abort\(msg\)\}\}\)\}/, ""],
  [/function makeInvalidEarlyAccess\(.*?`\)\}/, ""],
  [/makeInvalidEarlyAccess\("\w+"\)/g, "void 0"],
  [/createExportWrapper\("\w+",([\w.]+),\d+\)/g, "$1"],
  [/ignoredModuleProp\("\w+"\)/g, "void 0"],
  // It refuses browsers by their user agent, and takes Chrome on an iPad for Safari 11.
  // too-old.js tests for features instead.
  [/!function\(\)\{function humanReadableVersionToPacked.*?\}\(\);/, ""],
  // Without its variable, esbuild's `define` drops the code for Node.
  [/ENVIRONMENT_IS_NODE=globalThis.*?,/, ""],
  // It is handed its WebAssembly, and need not know how to fetch it.
  [/async function getWasmBinary\(.*?\(binaryFile,imports\)\}(?=assert)/, ""],
  [/,readAsync=async url=>.*?response\.url\)\}/, ""],
  // Nor how to fill files from the network: PyScript fetches a page's files itself.
  [/preloadPlugins=\[\],FS_preloadFile=.*?\(dep\)\}\},/, ""],
  [/FS\.createPreloadedFile=.*?FS\.preloadFile=FS_preloadFile,/, ""],
  [/,forceLoadFile\(obj\).*?node\.stream_ops=stream_ops,node\}/, ""],
  // Each step of each import's search would normalise a path that is normal already.
  [/PATH\.join2\(current_path,parts\[i\]\)/, '(current_path==="/"?"":current_path)+"/"+parts[i]'],
  // Passes on Emscripten's own option, for interpreter.js.
  [/let Module=\{/, "$&instantiateWasm:options.instantiateWasm,"],
];

function edit(source, [pattern, replacement]) {
  if (!source.match(pattern)) throw new Error(`MicroPython's loader no longer has ${pattern}.`);
  return source.replace(pattern, replacement);
}

export const releaseLoader = {
  name: "release-loader",
  setup(build) {
    build.onLoad({ filter: /micropython\.mjs$/ }, ({ path }) => ({
      contents: EDITS.reduce(edit, readFileSync(path, "utf8")),
    }));
  },
};
