// The site's "Your Pico": its three buttons, its questions, and its progress bar.

import { element } from "page/dom.js";
import { pagesPico } from "page/pico.js";
import { hasThisVersion, install, readSaves, replaceSaves, withRealPico } from "page/real-pico.js";
import { BACKUP_NAME, downloadZip, gameInPage, playInPage } from "page/transfer.js";
import { fromZip } from "page/zip.js";

/** @import { Folder } from "page/zip.js" */

const REPLACED_NAME = "blackjack-replaced-saves.zip";
const OTHER_VERSION =
  "The Pico doesn't have this page's version of the game, and an older one may not open these " +
  "saves. To give it this one, press Install or update.";

const controls = element("pico-controls", HTMLFieldSetElement);
const progress = element("pico-progress", HTMLProgressElement);
const message = element("pico-message", HTMLElement);
const choices = element("pico-choices", HTMLElement);
const chooser = element("pico-zip", HTMLInputElement);
const pico = await pagesPico;

/**
 * Replace the message, and the buttons under it.
 * @param {string[]} lines
 * @param {Record<string, () => unknown>} offers What each button does, by its label.
 */
function say(lines, offers = {}) {
  message.textContent = lines.join("\n");
  message.classList.remove("failed");
  const buttons = Object.entries(offers).map(([label, action]) => {
    const button = document.createElement("button");
    button.textContent = label;
    button.addEventListener("click", action);
    return button;
  });
  choices.replaceChildren(...buttons);
  element("pico-status", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** Returns a function that shows how far this stage has got. @param {string} words */
function stage(words) {
  say([`${words} Keep it plugged in.`]);
  progress.hidden = false;
  // With no value, the bar only shows that something is happening.
  progress.removeAttribute("value");
  return (/** @type {number} */ done, /** @type {number} */ total) => {
    progress.value = done / total;
  };
}

/**
 * Do one job at a time, and say why if it fails.
 * @param {string} job As it follows "Couldn't".
 * @param {() => unknown} work
 */
async function attempt(job, work) {
  controls.disabled = true;
  say([]);
  try {
    await work();
  } catch (error) {
    say([`Couldn't ${job}: ${error instanceof Error ? error.message : error}.`]);
    message.classList.add("failed");
  }
  progress.hidden = true;
  controls.disabled = false;
}

async function installOrUpdate() {
  const kit = element("wiring", HTMLSelectElement).value;
  const notes = await withRealPico((remote) =>
    install(remote, kit, pico, stage("Copying the game to the Pico.")),
  );
  const kept = kit ? "Any saves are" : "Its saves and wiring are";
  say([`The game is installed and verified, and is starting. ${kept} kept.`, ...notes]);
}

async function backUp() {
  const found = await withRealPico((remote) =>
    readSaves(remote, stage("Reading the Pico's saves.")),
  );
  if (Object.keys(found).length === 0) throw new Error("there are no saves on this Pico");
  const { folder, wasDamaged } = pico.examine(found);
  const { players, problem } = pico.examine(folder);
  downloadZip(folder, BACKUP_NAME);
  const lines = [`Downloaded ${BACKUP_NAME}.`, ...players];
  if (wasDamaged) lines.push("A save is damaged. The zip has it as a .bad file, beside the rest.");
  if (problem) return say([...lines, `This page can't play it: ${problem}.`]);
  const play = () => playInPage(folder, "the Pico's game", pico) || say(["Nothing was changed."]);
  say(lines, { "Play that game in this page": () => attempt("load it", play) });
}

function askWhatToRestore() {
  say(["Which saves should go on the Pico?"], {
    "This page's game": () => attempt("take this page's game", () => askFirst(gameInPage(pico))),
    "A backup's zip…": () => chooser.click(),
  });
}

/** @param {Folder} folder */
function askFirst(folder) {
  say(["Replace the saves on the Pico with these?", ...pico.playersIn(folder)], {
    "Replace them": () => attempt("restore", () => restore(folder)),
    Cancel: () => say(["Nothing was changed."]),
  });
}

/** @param {Folder} folder */
async function restore(folder) {
  const lines = ["The saves are restored and verified.", ...pico.playersIn(folder)];
  await withRealPico(async (remote) => {
    const old = await readSaves(remote, stage("Reading the Pico's saves."));
    if (Object.keys(old).length > 0) {
      downloadZip(pico.examine(old).folder, REPLACED_NAME);
      lines.push(`The ones that were there are in your downloads, as ${REPLACED_NAME}.`);
    }
    const show = stage("Copying the saves to the Pico.");
    if (!(await hasThisVersion(remote))) lines.push(OTHER_VERSION);
    await replaceSaves(remote, folder, show);
  });
  say(lines);
}

const actions = {
  "install-or-update": () => attempt("install", installOrUpdate),
  "back-up": () => attempt("back up", backUp),
  restore: askWhatToRestore,
};
for (const [id, action] of Object.entries(actions)) {
  element(id, HTMLButtonElement).addEventListener("click", action);
}
chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (file) await attempt(`open ${file.name}`, async () => askFirst(await fromZip(file)));
  // Or choosing the same file again would be no change.
  chooser.value = "";
});
addEventListener("beforeunload", (event) => {
  if (!progress.hidden) event.preventDefault();
});

const hasSerial = "serial" in navigator;
controls.disabled = !hasSerial;
element("no-serial", HTMLElement).hidden = hasSerial;
