// The page's own saves, to and from a zip: the buttons Download saves and Load saves.

import { clearNotes, element, remember, tell } from "page/dom.js";
import { readSaves, writeSaves } from "page/storage.js";
import { fromZip, toZip } from "page/zip.js";

/**
 * @import { Pico } from "page/pico.js"
 * @import { Folder } from "page/zip.js"
 */

export const BACKUP_NAME = "blackjack-saves.zip";
const NEWS_MS = 8000;

/** @param {Folder} folder @param {string} name */
export function downloadZip(folder, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(toZip(folder));
  link.download = name;
  link.click();
}

/** The game being played, or else the one that is stored. @param {Pico} pico @returns {Folder} */
export function gameInPage(pico) {
  return JSON.parse(pico.saves() ?? readSaves());
}

/**
 * Ask, then replace the page's saves and start again. Returns whether the user agreed.
 * @param {Folder} folder
 * @param {string} source Where it came from, for the note afterwards.
 * @param {Pico} pico
 */
export function playInPage(folder, source, pico) {
  const players = pico.playersIn(folder);
  const question = `Replace the saves in this browser with these?\n\n${players.join("\n")}`;
  if (!confirm(question)) return false;
  const obstacle = writeSaves(JSON.stringify(folder));
  if (obstacle) throw new Error(obstacle);
  pico.switchOff();
  remember({ news: `Loaded ${source}. ${players.join(". ")}.` });
  scrollTo(0, 0);
  location.reload();
  return true;
}

/** @param {string} text */
function say(text) {
  element("saves-message", HTMLElement).textContent = text;
}

/** @param {Pico} pico */
function download(pico) {
  const folder = gameInPage(pico);
  if (Object.keys(folder).length === 0) return say("Nothing is saved in this browser.");
  downloadZip(folder, BACKUP_NAME);
  say(`Downloaded ${BACKUP_NAME}.`);
}

/** @param {File} file @param {Pico} pico */
async function load(file, pico) {
  if (!playInPage(await fromZip(file), file.name, pico)) say("Nothing was changed.");
}

/** @param {Pico} pico */
export function offerTransfers(pico) {
  const chooser = element("zip", HTMLInputElement);
  const actions = { download: () => download(pico), load: () => chooser.click() };
  if (history.state?.news) {
    tell(history.state.news);
    remember({ news: "" });
    setTimeout(clearNotes, NEWS_MS);
  }
  for (const [id, action] of Object.entries(actions)) {
    const button = element(id, HTMLButtonElement);
    button.addEventListener("click", action);
    button.disabled = false;
  }
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (!file) return;
    load(file, pico)
      .catch((error) => say(`Couldn't load ${file.name}: ${error.message}. Nothing was changed.`))
      // Or choosing the same file again would be no change.
      .finally(() => (chooser.value = ""));
  });
}
