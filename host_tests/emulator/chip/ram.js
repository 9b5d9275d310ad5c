// The chip's RAM, by address.

import { mcu } from "./chip.js";

const RAM_START = 0x20000000;

/**
 * @param {number} address
 * @param {number} length
 */
export function readRam(address, length) {
  return Buffer.from(mcu.sram.buffer, address - RAM_START, length).toString("hex");
}

/**
 * @param {number} start
 * @param {number} end
 */
export function clearRam(start, end) {
  mcu.sram.fill(0, start - RAM_START, end - RAM_START);
}
