// The buttons that download the saves and load others.

import { element } from "page/dom.js";
import { readSaves, writeSaves } from "page/storage.js";
import { fromZip, toZip } from "page/zip.js";

/** @import { Pico } from "page/pico.js" */

/** @param {string} text */
function say(text) {
  element("saves-message", HTMLElement).textContent = text;
}

function download() {
  const folder = JSON.parse(readSaves());
  if (Object.keys(folder).length === 0) return say("Nothing is saved in this browser.");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(toZip(folder));
  link.download = "blackjack-saves.zip";
  link.click();
  say(
    `Downloaded ${link.download}. For a Pico, unzip it and put its saves folder in place of the Pico's.`,
  );
}

/** @param {File} file @param {Pico} pico */
async function load(file, pico) {
  const folder = JSON.stringify(await fromZip(file));
  const players = pico.playersIn(folder).join("\n");
  if (!confirm(`Replace the saves in this browser with these?\n\n${players}`)) {
    return say("Nothing was changed.");
  }
  if (!writeSaves(folder)) throw new Error("this browser won't store it");
  pico.switchOff();
  location.reload();
}

/** @param {Pico} pico */
export function offerTransfers(pico) {
  const chooser = element("zip", HTMLInputElement);
  for (const [id, action] of Object.entries({ download, load: () => chooser.click() })) {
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
