// Lets MicroPython's WebAssembly catch its own exceptions.
//
// As published, it can catch one only in JavaScript, so nearly every step of Python goes out through
// an `invoke_` function there and back in. Each of those gets a twin in WebAssembly, which
// interpreter.js switches on or off.
import wabt from "wabt";

const FEATURES = { exceptions: true };
const INVOKE = /\(import "env" "invoke_([iv])(i*)"/g;
const CALL_OUT = /call \$env\.(invoke_\w+|_emscripten_throw_longjmp)/g;
// Imports have to come before anything that the module defines.
const FIRST_DEFINITION = /^ *\(func /m;

const SWITCH_AND_THROW = `
  (import "site" "catchesItself" (global $catches_itself i32))
  (tag $longjmp)
  (func $_emscripten_throw_longjmp
    (if (global.get $catches_itself) (then (throw $longjmp)))
    (call $env._emscripten_throw_longjmp))`;

/** Calls the function at `$index` in the table, and tells the caller if it ended in a `longjmp`. */
function invoke([, returns, takes]) {
  const name = `invoke_${returns}${takes}`;
  const result = returns === "i" ? "(result i32)" : "";
  const signature = "(param i32) ".repeat(takes.length) + result;
  const passed = [...takes].map((_, at) => `(local.get ${at + 1})`).join(" ");
  // `try` came to browsers three years before `try_table`.
  return `
  (func $${name} (param $index i32) ${signature} (local $stack i32)
    (if (i32.eqz (global.get $catches_itself))
      (then (return (call $env.${name} (local.get $index) ${passed}))))
    (local.set $stack (call $emscripten_stack_get_current))
    (try ${result}
      (do (call_indirect ${signature} ${passed} (local.get $index)))
      (catch $longjmp
        (call $_emscripten_stack_restore (local.get $stack))
        (call $setThrew (i32.const 1) (i32.const 0))
        ${result && "(i32.const 0)"})
      (catch_all
        (call $_emscripten_stack_restore (local.get $stack))
        (rethrow 0))))`;
}

/** The interpreter to ship. Writing it out also drops the padding that its linker gave each address. */
export async function withOwnExceptions(published) {
  const { readWasm, parseWat } = await wabt();
  const module = readWasm(published, {});
  module.generateNames();
  module.applyNames();
  const text = module.toText({});

  const added = SWITCH_AND_THROW + [...text.matchAll(INVOKE)].map(invoke).join("");
  const edited = text.replace(CALL_OUT, "call $$$1").replace(FIRST_DEFINITION, (first) => added + first);
  const rewritten = parseWat("micropython.wat", edited, FEATURES);
  rewritten.validate(FEATURES);
  return rewritten.toBinary({ canonicalize_lebs: true }).buffer;
}
