// Fingers, the mouse, keys and screen readers, as presses and releases of two buttons.
// What counts as a tap, a hold or a chord is the firmware's business.

import { element, isInView } from "page/dom.js";

const HIT = 1;
const STAY = 2;
const BOTH = HIT | STAY;
/** @type {Record<string, number>} */
const KEYS = { h: HIT, arrowleft: HIT, s: STAY, arrowright: STAY, b: BOTH };
const ANOTHER_ALPHABET = /[^\p{ASCII}\p{Script=Latin}]/u;
const ON_SCREEN = { hit: HIT, stay: STAY, both: BOTH };
const HOLDS = { "hold-hit": HIT, "hold-stay": STAY };
const HOLD_MS = 800;

const panel = element("panel", HTMLElement);

/**
 * A key counts as its letter. Where that is Russian, say, it counts as the key in that place on
 * an English keyboard. @param {KeyboardEvent} event
 */
function buttonsOf({ key, code }) {
  return KEYS[(ANOTHER_ALPHABET.test(key) ? code.replace("Key", "") : key).toLowerCase()];
}

/** Nothing is played unseen: with the panel out of view, a press only brings it back. */
function mayPlay() {
  if (isInView(panel)) return true;
  element("table", HTMLElement).scrollIntoView();
  return false;
}

/** A list that has been scrolled away must not be changed unseen. @param {KeyboardEvent} event */
function leaveHiddenList(event) {
  const list = event.target;
  if (list instanceof HTMLSelectElement && !isInView(list) && event.key !== "Tab") {
    event.preventDefault();
    list.blur();
  }
}

/**
 * @param {(down: number, isInterrupted: boolean) => void} onChange Given the buttons that are now
 * down, as bits, and whether a press has ended without the player letting go.
 */
export function watchButtons(onChange) {
  /** @type {Map<string | number, number>} What each key or finger is holding. */
  const holders = new Map();
  let down = 0;

  function update(isInterrupted = false) {
    const now = [...holders.values()].reduce((all, bits) => all | bits, 0);
    if (now === down) return;
    down = now;
    for (const [id, bits] of Object.entries(ON_SCREEN)) {
      element(id, HTMLElement).classList.toggle("down", (down & bits) === bits);
    }
    onChange(down, isInterrupted);
  }

  /** @param {string | number} holder @param {number} bits */
  function press(holder, bits) {
    holders.set(holder, bits);
    update();
  }

  /** @param {string | number} holder */
  function release(holder) {
    holders.delete(holder);
    update();
  }

  function interrupt() {
    holders.clear();
    update(true);
  }

  addEventListener("keydown", (event) => {
    const bits = buttonsOf(event);
    // A Mac sends no release for a key that comes up while Command is down.
    if (event.metaKey) interrupt();
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (isShortcut) return;
    leaveHiddenList(event);
    const isChoosing = document.activeElement instanceof HTMLSelectElement;
    if (!bits || (isChoosing && !isInView(panel))) return;
    event.preventDefault();
    if (!event.repeat && mayPlay()) press(event.code, bits);
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("pointerup", (event) => release(event.pointerId));
  addEventListener("pointercancel", (event) => {
    if (holders.has(event.pointerId)) interrupt();
  });
  addEventListener("blur", interrupt);
  document.addEventListener("visibilitychange", interrupt);

  for (const [id, bits] of Object.entries(ON_SCREEN)) {
    const button = element(id, HTMLElement);
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0 && mayPlay()) press(event.pointerId, bits);
    });
    // A long touch is a hold, and mustn't open the browser's menu.
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // Enter, Space and screen readers click with no pointer.
    button.addEventListener("click", (event) => {
      if (event.detail > 0 || !mayPlay()) return;
      press(id, bits);
      release(id);
    });
  }
  for (const [id, bits] of Object.entries(HOLDS)) {
    element(id, HTMLElement).addEventListener("click", () => {
      if (!mayPlay()) return;
      press(id, bits);
      setTimeout(() => release(id), HOLD_MS);
    });
  }
}
