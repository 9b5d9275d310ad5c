// The saves folder as a zip file, to carry to and from a Pico.

import { unzipSync, zipSync } from "fflate";
import { fromHex, toHex } from "page/bytes.js";

/** @typedef {Record<string, string>} Folder Each file's name, and its contents in hex. */

const LARGEST_KB = 256;
// A record's two copies, and any that were set aside.
const SAVE_FILE = /^[a-z]\w{0,30}\.[ab](\.bad\d{1,9})?$/;

/** @param {string} name */
export function isSaveFile(name) {
  return SAVE_FILE.test(name);
}

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes <= LARGEST_KB * 1024) return;
  throw new Error(`it holds over ${LARGEST_KB} KB, far more than any saves`);
}

/** @param {Folder} folder */
export function toZip(folder) {
  const files = Object.entries(folder).map(([name, data]) => [`saves/${name}`, fromHex(data)]);
  return new Blob([zipSync(Object.fromEntries(files))], { type: "application/zip" });
}

/**
 * The one set of saves in a zip, wherever it is. Throws an Error that says what is wrong.
 * @param {File} file
 */
export async function fromZip(file) {
  checkSize(file.size);
  /** @type {string[]} */
  const paths = [];
  let size = 0;
  let files;
  try {
    files = unzipSync(new Uint8Array(await file.arrayBuffer()), {
      filter({ name: path, originalSize }) {
        if (!isSaveFile(nameOf(path))) return false;
        paths.push(path);
        size += originalSize;
        return size <= LARGEST_KB * 1024;
      },
    });
  } catch {
    throw new Error("it can't be read as a zip file");
  }
  checkSize(size);
  const places = new Set(paths.map(placeOf));
  const names = new Set(paths.map(nameOf));
  if (places.size > 1 || names.size < paths.length) {
    throw new Error("it holds more than one set of saves: zip only the one that you want");
  }
  /** @type {Folder} */
  const folder = Object.fromEntries(paths.map((path) => [nameOf(path), toHex(files[path])]));
  return folder;
}

/** Some Windows programs write their own kind of slash, or capitals. @param {string} path */
function partsOf(path) {
  return path
    .toLowerCase()
    .split(/[/\\]/)
    .filter((part) => part !== ".");
}

/** @param {string} path */
function nameOf(path) {
  return partsOf(path).at(-1) ?? "";
}

/** @param {string} path */
function placeOf(path) {
  return partsOf(path).slice(0, -1).join("/");
}
