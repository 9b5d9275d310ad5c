// The Pico's saves folder, as one entry of the browser's storage, and the right to write to it.

const KEY = "pico-blackjack/saves";

/** @type {string | null} What this tab last read or wrote. */
let known = null;

/** The folder, as JSON. It is empty if the browser refuses to look. */
export function readSaves() {
  try {
    return localStorage.getItem(KEY) ?? "{}";
  } catch {
    return "{}";
  }
}

/** Replace the folder, all or nothing, and say whether that worked. @param {string} folder */
export function writeSaves(folder) {
  // Another tab has written since, where there was no lock to stop it.
  if (readSaves() !== known) return false;
  try {
    localStorage.setItem(KEY, folder);
  } catch {
    return false;
  }
  known = folder;
  return true;
}

/**
 * Wait until no other tab has the saves, and return them.
 * @param {() => void} onWait Called if another tab has them now.
 * @param {() => void} onLost Called if another tab takes them later.
 * @param {Promise<unknown>} takeOver Once this settles, they are taken without waiting.
 */
export async function claimSaves(onWait, onLost, takeOver) {
  /** @param {LockOptions} options @returns {Promise<boolean>} */
  const lock = (options) =>
    new Promise((resolve, reject) => {
      let isHeld = false;
      navigator.locks
        .request(KEY, options, (granted) => {
          isHeld = granted !== null;
          resolve(isHeld);
          // The lock lasts as long as this promise, which is as long as the page.
          return isHeld && new Promise(() => {});
        })
        .catch((error) => (isHeld ? onLost() : reject(error)));
    });

  try {
    if (!(await lock({ ifAvailable: true }))) {
      onWait();
      const queue = new AbortController();
      const stolen = takeOver.then(() => lock({ steal: true }));
      await Promise.race([lock({ signal: queue.signal }), stolen]);
      queue.abort();
    }
  } catch {
    // There are no locks over plain http, or where storage is refused.
  }
  known = readSaves();
  return known;
}
