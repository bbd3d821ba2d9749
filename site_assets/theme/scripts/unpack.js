// Reads the bundles that builder/bundles.py packs.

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

/** The files in an inflated bundle, as [path, bytes] pairs. */
function unpack(inflated) {
  const bytes = new Uint8Array(inflated);
  let end = 0;
  const next = (size) => bytes.subarray(end, (end += size));
  const index = JSON.parse(new TextDecoder().decode(next(bytes.indexOf(10) + 1)));
  const [names, constants, code] = [1, 2, 3].map((part) => index.map((entry) => next(entry[part])));
  return index.map(([path, namesSize, constantsSize, codeSize], at) => {
    const file = new Uint8Array(namesSize + constantsSize + codeSize);
    file.set(names[at]);
    file.set(constants[at], namesSize);
    file.set(code[at], namesSize + constantsSize);
    return [path, file];
  });
}
