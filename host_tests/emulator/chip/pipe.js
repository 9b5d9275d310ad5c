// The conversation with link.py, in lines of JSON. The chip stands still while it waits for one.

import { readSync, writeFileSync } from "node:fs";

const INPUT = 0;
const OUTPUT = 1;
const chunk = Buffer.alloc(1 << 16);
/** @type {unknown[][]} */
let events = [];

/** Python sends one line and then waits. The program ends when Python closes the pipe. */
export function receive() {
  const parts = [];
  do {
    const count = readSync(INPUT, chunk);
    if (count === 0) process.exit(0);
    parts.push(chunk.toString("latin1", 0, count));
  } while (!parts[parts.length - 1].endsWith("\n"));
  return JSON.parse(parts.join(""));
}

/**
 * Keep an event for the next message, since a message for each would be slow.
 * @param {unknown[]} event
 */
export function keep(event) {
  events.push(event);
}

/** @param {object} message */
export function send(message) {
  writeFileSync(OUTPUT, `${JSON.stringify({ events, ...message })}\n`);
  events = [];
}
