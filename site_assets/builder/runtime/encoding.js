import { analyse } from "chardet";

// Looking through more would keep a phone busy for seconds.
const SAMPLE_BYTES = 200_000;

/** The same choice as the command line's. Guessing among more misjudges files as short as a table. */
export async function encodingOf(file) {
  const likely = analyse(new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer()));
  return likely.find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? "windows-1252";
}
