// The few things that every part of the page does to the document.

/**
 * The element with this id, which must be of this kind.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} called ${id}`);
}

/** Add a line to those by the handheld. They stay until the next press. @param {string} text */
export function tell(text) {
  const message = element("message", HTMLElement);
  message.textContent = `${message.textContent}\n${text}`.trim();
}

export function clearNotes() {
  element("message", HTMLElement).textContent = "";
}

/** Whether the window shows the whole of its height. @param {Element} part */
export function isInView(part) {
  const { top, bottom } = part.getBoundingClientRect();
  return Math.round(top) >= 0 && Math.round(bottom) <= innerHeight;
}

/** Keep something in `history.state`, which outlasts a reload or Back. @param {object} values */
export function remember(values) {
  history.replaceState({ ...history.state, ...values }, "");
}
