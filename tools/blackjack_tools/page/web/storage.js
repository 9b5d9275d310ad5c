// The Pico's saves folder, as one entry of the browser's storage, and the right to write to it.

import { tell } from "page/dom.js";

const KEY = "pico-blackjack/saves";
const NAME = /^[\w.]+$/;
const HEX = /^[0-9a-f]*$/;

/** @type {string | null} What this tab last read or wrote. */
let known = null;

/** The folder, as JSON: as much of it as can be read. */
export function readSaves() {
  return JSON.stringify(filesIn(known));
}

/**
 * Replace the folder, all or nothing. Returns what prevented that, if anything did.
 * @param {string} folder
 */
export function writeSaves(folder) {
  try {
    const stored = localStorage.getItem(KEY);
    // Where there is no lock, another tab may have written since. Cleared data is just replaced.
    if (stored !== known && stored !== null) return "another tab has newer saves";
    localStorage.setItem(KEY, folder);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return `this browser's storage is ${isFull ? "full" : "blocked"}`;
  }
  known = folder;
  return "";
}

/** @param {string | null} entry */
function filesIn(entry) {
  try {
    const files = Object.entries(JSON.parse(entry ?? "{}")).filter(
      ([name, data]) =>
        NAME.test(name) && typeof data === "string" && HEX.test(data) && data.length % 2 === 0,
    );
    return Object.fromEntries(files);
  } catch {
    return {};
  }
}

/** Take the entry as it is now. One that is damaged is set aside, as the game does with a file. */
function open() {
  try {
    known = localStorage.getItem(KEY);
    const readable = readSaves();
    if (known === null || known.replace(/\s/g, "") === readable) return;
    tell("The saves in this browser were damaged. Whatever could still be read is in use.");
    localStorage.setItem(`${KEY}.bad`, known);
    writeSaves(readable);
  } catch {
    // The first save finds out why, and says so.
  }
}

/**
 * Wait until no other tab has the saves, and return them.
 * @param {() => void} onWait Called if another tab has them now.
 * @param {() => void} onLost Called if another tab takes them later.
 * @param {Promise<unknown>} takeOver Once this settles, they are taken without waiting.
 */
export async function claimSaves(onWait, onLost, takeOver) {
  // An old Safari keeps the locks of a page that has been left, for as long as Back can reach it.
  const left = new Promise((resolve) => addEventListener("pagehide", resolve));
  /** @param {LockOptions} options @returns {Promise<boolean>} */
  const lock = (options) =>
    new Promise((resolve, reject) => {
      let isHeld = false;
      navigator.locks
        .request(KEY, options, (granted) => {
          isHeld = granted !== null;
          resolve(isHeld);
          // The lock lasts as long as this promise.
          return isHeld && left;
        })
        .catch((error) => (isHeld ? onLost() : reject(error)));
    });

  try {
    if (!(await lock({ ifAvailable: true }))) {
      onWait();
      const queue = new AbortController();
      left.then(() => queue.abort());
      const stolen = takeOver.then(() => lock({ steal: true }));
      await Promise.race([lock({ signal: queue.signal }), stolen]);
      queue.abort();
    }
  } catch (error) {
    // A page that was left while it waited never gets the saves. Back loads it again.
    if (error instanceof DOMException && error.name === "AbortError") await new Promise(() => {});
    // Otherwise there are no locks, as over plain http, or where storage is refused.
  }
  open();
  return readSaves();
}
