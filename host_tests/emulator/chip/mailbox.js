// The registers through which probe.py talks to a test. Nothing else uses this peripheral.

import { mcu, tell } from "./chip.js";
import { readRam } from "./ram.js";

const TESTBENCH_MANAGER = 0x4006c;
const WANTS_HEAP = 0;
const LENGTH = 4;
const ADDRESS = 8;
const FRAME_SENT = 12;

/**
 * @param {boolean} wantsHeap
 * @param {number} msAfterAFrame
 */
export function setMailbox(wantsHeap, msAfterAFrame) {
  const registers = mcu.peripherals[TESTBENCH_MANAGER];
  let length = 0;
  registers.readUint32 = (offset) => (offset === WANTS_HEAP ? Number(wantsHeap) : msAfterAFrame);
  registers.writeUint32 = (offset, value) => {
    if (offset === LENGTH) length = value;
    if (offset === ADDRESS) tell("answer", readRam(value, length));
    if (offset === FRAME_SENT && value) tell("frame");
  };
}
