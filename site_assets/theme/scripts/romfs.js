// Puts files on an interpreter's import path, as a ROMFS image in its own memory.
//
// MicroPython runs bytecode from there in place. From Emscripten's file system it would copy each
// module, a few bytes at a time, through JavaScript. Its extmod/vfs_rom.c describes the format.

const ROMFS_SIGNATURE = [0xd2, 0xcd, 0x31];
const [PADDING, POINTER, FOLDER, FILE] = [1, 3, 4, 5];

// Always four bytes, so that a record's size does not depend on its numbers.
const varuint = (number) => [number >> 21 | 128, number >> 14 | 128, number >> 7 | 128, number & 127];
const record = (kind, body) => [kind].concat(varuint(body.length), body);

/** The records of a folder, in which a file is the record that points to its bytes. */
function listing(folder) {
  return [].concat(...Object.values(folder).map(({ name, pointer, within }) =>
    pointer ? record(FILE, name.concat(pointer)) : record(FOLDER, name.concat(listing(within)))));
}

/**
 * Mounts an empty image of an even `size` at /rom, and returns a function that adds [path, bytes]
 * pairs to it. The listing grows from the front, and files from the back, where they never move.
 */
function mountRom({ _module: memory, runPython }, size) {
  const header = ROMFS_SIGNATURE.concat(128, varuint(size));
  const address = memory._malloc(header.length + size);
  const [top, encoder] = [{ within: {} }, new TextEncoder()];
  let filesStart = size;

  memory.HEAPU8.set(header, address);
  runPython(`import sys, uctypes, vfs
vfs.mount(vfs.VfsRom(uctypes.bytearray_at(${address}, ${header.length + size})), "/rom")
sys.path.insert(0, "/rom")
del sys, uctypes, vfs`);

  const enter = ({ within }, name) => within[name] ??= { name: [name.length, ...encoder.encode(name)], within: {} };
  return (files) => {
    // Made afresh, since memory that has grown has a new buffer.
    const image = memory.HEAPU8.subarray(address + header.length);
    for (const [path, bytes] of files) {
      image.set(bytes, (filesStart -= bytes.length));
      path.split("/").reduce(enter, top).pointer = record(POINTER, varuint(bytes.length).concat(varuint(filesStart)));
    }
    const records = listing(top.within);
    const rest = size - records.length - record(PADDING, []).length;
    image.subarray(0, filesStart).set(records.concat(PADDING, varuint(rest)));
  };
}
