// What the site does to a real Pico: the same as the commands flash, backup and restore.

import { fromBase64, fromHex, toHex } from "page/bytes.js";
import { element } from "page/dom.js";
import { Remote } from "page/remote.js";
import { withRepl } from "page/repl.js";
import { checkSize, isSaveFile } from "page/zip.js";

/**
 * @import { Pico } from "page/pico.js"
 * @import { Entry, Files } from "page/remote.js"
 * @import { Folder } from "page/zip.js"
 * @typedef {(done: number, total: number) => void} ShowProgress
 */

/**
 * From page/site.py. The game's files, and each kit's board file, are in base 64.
 * @type {{script: string, game: Record<string, string>, boards: Record<string, string>}}
 */
const { script, game, boards } = JSON.parse(element("for-a-pico", HTMLScriptElement).text);
const CHOOSE_A_KIT = "Choose your kit under Wiring, and try again";

/**
 * Ask which Pico, and do the work on it. Call it in answer to a click.
 * @template T
 * @param {(remote: Remote) => Promise<T>} work
 */
export function withRealPico(work) {
  return withRepl(async (repl) => {
    const remote = new Remote(repl);
    await remote.start(script);
    return work(remote);
  });
}

/**
 * Returns what the user should be told.
 * @param {Remote} remote
 * @param {string} kit Whose wiring to install. With none, the Pico's own is kept.
 * @param {Pico} pico The page's own, which can read a board file.
 * @param {ShowProgress} show
 */
export async function install(remote, kit, pico, show) {
  const board = kit ? fromBase64(boards[kit]) : await currentWiring(remote, pico);
  const notes = await remote.send("install", { "board.py": board, ...gameFiles() }, show);
  /** @type {string[]} */
  const edits = await remote.call("describe_edits");
  return [...notes, ...edits.map((edit) => `Kept: ${edit}.`)];
}

/** @param {Remote} remote @param {ShowProgress} show */
export async function readSaves(remote, show) {
  /** @param {Entry} entry */
  const nameOf = ([path]) => path.slice(path.indexOf("/") + 1);
  /** @type {Entry[]} */
  const listed = await remote.call("list_saves");
  const entries = listed.filter((entry) => isSaveFile(nameOf(entry)));
  checkSize(entries.reduce((sum, [, size]) => sum + size, 0));
  /** @type {Folder} */
  const folder = {};
  for (const [index, entry] of entries.entries()) {
    folder[nameOf(entry)] = toHex(await remote.read(entry));
    show(index + 1, entries.length);
  }
  return folder;
}

/** @param {Remote} remote @param {Folder} folder @param {ShowProgress} show */
export async function replaceSaves(remote, folder, show) {
  const files = Object.entries(folder).map(([name, hex]) => [name, fromHex(hex)]);
  await remote.send("restore", Object.fromEntries(files), show);
}

/** @param {Remote} remote */
export async function hasThisVersion(remote) {
  return (await remote.outdated(gameFiles())).length === 0;
}

/** @returns {Files} */
function gameFiles() {
  return Object.fromEntries(Object.entries(game).map(([name, data]) => [name, fromBase64(data)]));
}

/** @param {Remote} remote @param {Pico} pico */
async function currentWiring(remote, pico) {
  const entry = await remote.call("find_wiring");
  if (entry) {
    const source = await remote.read(entry);
    const [problem] = pico.wiringProblems(toHex(source));
    if (!problem) return source;
    // Without the game beside it, that board.py is some other program's.
    if (await remote.call("has_game")) {
      throw new Error(`the Pico's board.py has a mistake (${problem}). ${CHOOSE_A_KIT}`);
    }
  }
  const [only, ...others] = Object.values(boards);
  if (others.length === 0) return fromBase64(only);
  throw new Error(`this Pico has no wiring of its own yet. ${CHOOSE_A_KIT}`);
}
