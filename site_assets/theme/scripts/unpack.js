// Reads the bundles that builder/bundles.py packs.

const inflate = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

/** The files in an inflated bundle, as [path, bytes] pairs. */
async function unpack(stream) {
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/** Puts files on an interpreter's import path. */
function install({ FS }, files) {
  for (const [path, bytes] of files) {
    FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    FS.writeFile(`/${path}`, bytes, { canOwn: true });
  }
}
