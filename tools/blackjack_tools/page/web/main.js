// Joins the Pico to the page. There is no game here: that is all in the firmware.

import { asksForAGame, chooseSeed, takeChallenge } from "page/address.js";
import { watchButtons } from "page/buttons.js";
import { allowSound, buzz } from "page/buzzer.js";
import { clearNotes, element } from "page/dom.js";
import { paint } from "page/panel.js";
import { pagesPico } from "page/pico.js";
import { claimSaves, writeSaves } from "page/storage.js";
import { offerTransfers } from "page/transfer.js";

const screenText = element("screen-text", HTMLElement);
const elsewhere = element("elsewhere", HTMLElement);

/** @param {import("page/pico.js").Turn} turn */
function show({ picture, contrast, tone, words, busy, asleep }) {
  if (picture) paint(picture, contrast);
  buzz(document.hidden ? 0 : tone);
  element("asleep", HTMLElement).hidden = !asleep;
  if (words !== undefined && words !== screenText.textContent) screenText.textContent = words;
  screenText.toggleAttribute("data-ready", !busy);
}

/** The game says when it isn't saving. This adds why that happens here. @param {string} folder */
function keep(folder) {
  const obstacle = writeSaves(folder);
  const unsaved = element("unsaved", HTMLElement);
  const words = `Your play isn't being saved: ${obstacle}. To keep it, use Download saves.`;
  unsaved.hidden = !obstacle;
  if (obstacle && words !== unsaved.textContent) unsaved.textContent = words;
  return !obstacle;
}

addEventListener("error", (event) => {
  buzz(0);
  const stopped = element("stopped", HTMLElement);
  const advice = "The handheld has stopped. Reload the page to go on from your last save.";
  stopped.textContent = `${advice}\n${event.message}`;
  stopped.hidden = false;
});
addEventListener("hashchange", () => {
  if (!asksForAGame()) return;
  scrollTo(0, 0);
  location.reload();
});
// A page that Back brings out of the browser's cache gave up its saves when it was left.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

const pico = await pagesPico;
addEventListener("pagehide", () => pico.switchOff());
const saves = await claimSaves(
  () => (elsewhere.hidden = false),
  () => {
    // Starting again puts this tab in the queue.
    pico.switchOff();
    location.reload();
  },
  new Promise((resolve) => element("play-here", HTMLElement).addEventListener("click", resolve)),
);
elsewhere.hidden = true;
// First, so that saves which stop the game can still be downloaded or replaced.
offerTransfers(pico);
pico.switchOn(chooseSeed(), takeChallenge(), saves, keep, show);
watchButtons((down, isInterrupted) => {
  pico.setButtons(down, isInterrupted);
  if (isInterrupted) return;
  allowSound();
  if (!down) clearNotes();
});
