// The ring oscillator's random bit, from which os.urandom comes. In rp2040js it never changes.

import { mcu } from "./chip.js";

const RING_OSCILLATOR = 0x40060;
const RANDOM_BIT = 0x1c;

/** @param {number} seed */
export function addNoise(seed) {
  // Marsaglia's xorshift. Its state must not be 0.
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  mcu.peripherals[RING_OSCILLATOR].readUint32 = (offset) => {
    if (offset !== RANDOM_BIT) return 0xffffffff;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 31;
  };
}
