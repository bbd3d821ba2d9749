// Puts files on an interpreter's import path, as a ROMFS image in its own memory.
//
// MicroPython runs bytecode from there in place. From Emscripten's file system it would copy each
// module, a few bytes at a time, through JavaScript. Its extmod/vfs_rom.c describes the format.

// The signature, and a byte of padding that makes the header's length even.
const ROMFS_START = [0xd2, 0xcd, 0x31, 0x80];
const [PADDING, POINTER, FOLDER, FILE] = [1, 3, 4, 5];
// Every number is written at this length, so that a record's size can be filled in afterwards.
const NUMBER_BYTES = 4;

function putNumber(image, at, number) {
  image.set([number >> 21 | 128, number >> 14 | 128, number >> 7 | 128, number & 127], at);
  return at + NUMBER_BYTES;
}

/** Writes the head of a record whose body is written already, and returns its `end`. */
function putHead(image, at, kind, end) {
  image[at] = kind;
  putNumber(image, at + 1, end - bodyOf(at));
  return end;
}

const bodyOf = (record) => record + 1 + NUMBER_BYTES;

/** Writes a folder's records, and returns their end. Names are ASCII, and a file is [size, offset]. */
function putFolder(image, at, folder) {
  for (const [name, entry] of folder) {
    let end = bodyOf(at);
    image[end++] = name.length;
    for (let letter = 0; letter < name.length; letter++) image[end++] = name.charCodeAt(letter);
    at = entry instanceof Map
      ? putHead(image, at, FOLDER, putFolder(image, end, entry))
      : putHead(image, at, FILE, putPointer(image, end, entry));
  }
  return at;
}

function putPointer(image, at, [size, offset]) {
  return putHead(image, at, POINTER, putNumber(image, putNumber(image, bodyOf(at), size), offset));
}

/**
 * Mounts an empty image of an even `size` at /rom, and returns a function that adds [path, bytes]
 * pairs to it. The listing grows from the front, and files from the back, where they never move.
 */
function mountRom({ _module: memory, runPython }, size) {
  const wholeSize = ROMFS_START.length + NUMBER_BYTES + size;
  const address = memory._malloc(wholeSize);
  memory.HEAPU8.set(ROMFS_START, address);
  const payload = putNumber(memory.HEAPU8, address + ROMFS_START.length, size);
  runPython(`import sys, uctypes, vfs
vfs.mount(vfs.VfsRom(uctypes.bytearray_at(${address}, ${wholeSize})), "/rom")
sys.path.insert(0, "/rom")
del sys, uctypes, vfs`);

  const root = new Map();
  const enter = (folder, name) => folder.get(name) ?? folder.set(name, new Map()).get(name);
  let filesStart = size;
  return (files) => {
    // Taken afresh, since memory that has grown has a new buffer.
    const image = memory.HEAPU8.subarray(payload);
    for (const [path, bytes] of files) {
      const folders = path.split("/"), name = folders.pop();
      image.set(bytes, (filesStart -= bytes.length));
      folders.reduce(enter, root).set(name, [bytes.length, filesStart]);
    }
    // A listing that ran into the files would throw.
    const front = image.subarray(0, filesStart);
    putHead(front, putFolder(front, 0, root), PADDING, size);
  };
}
