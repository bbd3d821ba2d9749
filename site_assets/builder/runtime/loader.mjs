// An esbuild plugin that makes our three edits to MicroPython's loader. An edit belongs here only if
// it mends a fault, or if paired runs show that it takes a tenth off a wait that users feel.
import { readFileSync } from "node:fs";

const EDITS = [
  // A fault: it refuses browsers by their user agent, and takes Chrome on an iPad for Safari 11.
  // too-old.js tests for features instead.
  [/!function\(\)\{function humanReadableVersionToPacked.*?\}\(\);/, ""],
  // Each import looks for files that are not there, and as an Error each miss records a stack.
  // With this edit, a return visit took 10%, 7% and 12% less processor time in three paired runs.
  [/class extends Error\{name="ErrnoError";.*?break\}\}\}/, 'class{name="ErrnoError";constructor(errno){this.errno=errno}}'],
  // It is a debugging build, and this assertion runs on every call that the interpreter makes.
  // Without it, Next round for 30 took 22%, 23% and 22% less time in three paired runs.
  [/,assert\(wasmTable\.get\(funcPtr\)==func,".*?"\)/, ""],
];

function edit(source, [pattern, replacement]) {
  if (!source.match(pattern)) throw new Error(`MicroPython's loader no longer has ${pattern}.`);
  return source.replace(pattern, replacement);
}

export const editedLoader = {
  name: "edited-loader",
  setup(build) {
    build.onLoad({ filter: /micropython\.mjs$/ }, ({ path }) => ({
      contents: EDITS.reduce(edit, readFileSync(path, "utf8")),
    }));
  },
};
