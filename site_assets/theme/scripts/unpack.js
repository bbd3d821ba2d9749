// Reads the bundles that builder/runtime/bundles.py packs.

const SIGNATURE = "\0Woundbook\0";
// The header by which the offline copy marks a file that it has inflated already.
const INFLATED = "Woundbook-Inflated";

/** The content of a .bin file, inflated as it arrives. `onProgress` is told how much is to come. */
function inflate({ body, headers }, onProgress = () => {}) {
  let received = 0;
  const withoutSignature = new TransformStream({
    transform(chunk, output) {
      output.enqueue(chunk.subarray(Math.max(0, SIGNATURE.length - received)));
      received += chunk.length;
      onProgress(headers.get("Content-Length") - received);
    },
  });
  return new Response(body.pipeThrough(withoutSignature).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Writes an inflated bundle's files to /lib, which is on the interpreter's import path. */
function unpack(inflated, { FS }) {
  const bytes = new Uint8Array(inflated);
  let end = 0;
  const next = (size) => bytes.subarray(end, (end += size));
  const index = JSON.parse(new TextDecoder().decode(next(bytes.indexOf(10) + 1)));
  for (const folder of new Set(index.map(([path]) => path.replace(/[^/]*$/, "")))) FS.mkdirTree(`/lib/${folder}`);
  for (const [path, size] of index) FS.writeFile(`/lib/${path}`, next(size));
}
