// Joins the Pico to the page. There is no game here: that is all in the firmware.

import { watchButtons } from "page/buttons.js";
import { allowSound, buzz } from "page/buzzer.js";
import { element, tell } from "page/dom.js";
import { paint } from "page/panel.js";
import { loadPico } from "page/pico.js";
import { claimSaves, writeSaves } from "page/storage.js";
import { offerTransfers } from "page/transfer.js";

const screenText = element("screen-text", HTMLElement);
const elsewhere = element("elsewhere", HTMLElement);

/** The number in #seed=N, or else 128 random bits. */
function chooseSeed() {
  const given = new URLSearchParams(location.hash.slice(1)).get("seed")?.trim();
  if (given !== undefined) {
    if (/^[-+]?\d+$/.test(given)) return given;
    tell("The seed in the address isn't a whole number, so the deals are random.");
  }
  const [high, low] = crypto.getRandomValues(new BigUint64Array(2));
  return String((high << 64n) | low);
}

/** @param {import("page/pico.js").Turn} turn */
function show({ picture, contrast, tone, words, busy }) {
  if (picture) paint(picture, contrast);
  buzz(document.hidden ? 0 : tone);
  if (words !== undefined && words !== screenText.textContent) screenText.textContent = words;
  screenText.toggleAttribute("data-ready", !busy);
}

/** The game says when it isn't saving. This adds why that happens here. @param {string} folder */
function keep(folder) {
  const isKept = writeSaves(folder);
  element("unsaved", HTMLElement).hidden = isKept;
  return isKept;
}

addEventListener("error", (event) => {
  buzz(0);
  tell(`The handheld has stopped. Reload the page to go on from your last save.\n${event.message}`);
});
addEventListener("hashchange", () => location.reload());

const pico = await loadPico();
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
pico.switchOn(chooseSeed(), saves, keep, show);
watchButtons((down) => {
  pico.setButtons(down);
  allowSound();
});
offerTransfers(pico);
