// An RP2040 and its clock, run for as long as Python asks.

import { ConsoleLogger, LogLevel, Simulator } from "rp2040js";
import { keep, receive, send } from "./pipe.js";

export const CYCLE_NS = 8;
export const NS_IN_MS = 1e6;
export const { rp2040: mcu, clock } = new Simulator();

const ROM_SIZE = 0x4000;
const ROM_TABLE_POINTER = 0x14;
const { core } = mcu;
/** @type {Map<number, (registers: Uint32Array) => void>} */
const romRoutines = new Map();
// In an object, where the JavaScript engine updates a large number in place.
const time = { stalledNs: 0, haltedNs: 0 };

mcu.logger = new ConsoleLogger(LogLevel.Error, true);
mcu.onBreak = () => {
  throw new Error(`the firmware stopped at a breakpoint, at 0x${core.PC.toString(16)}`);
};

/**
 * Tell Python that something has happened.
 * @param {string} name
 * @param {unknown[]} values
 */
export function tell(name, ...values) {
  keep([name, clock.nanos / NS_IN_MS, ...values]);
}

/**
 * Wait for Python's answer, which it gives once it has heard all that was told before.
 * @param {string} name
 * @param {unknown[]} values
 */
export function ask(name, ...values) {
  send({ question: [name, clock.nanos / NS_IN_MS, ...values] });
  return receive();
}

/**
 * @param {number} nanoseconds
 * @param {() => void} action
 */
export function after(nanoseconds, action) {
  clock.createAlarm(action).schedule(nanoseconds);
}

/**
 * The core is awake for this long, but gets no further.
 * @param {number} nanoseconds
 */
export function stall(nanoseconds) {
  time.stalledNs += nanoseconds;
}

/**
 * Move the clock on without running the core.
 * @param {number} nanoseconds
 */
export function halt(nanoseconds) {
  time.haltedNs += nanoseconds;
  clock.tick(nanoseconds);
}

/**
 * @param {string} code The two letters by which the boot ROM's table knows the routine.
 * @param {(registers: Uint32Array) => void} routine
 */
export function replaceRomRoutine(code, routine) {
  const wanted = Buffer.from(code).readUint16LE();
  let entry = mcu.readUint16(ROM_TABLE_POINTER);
  while (mcu.readUint16(entry) !== wanted) entry += 4;
  romRoutines.set(mcu.readUint16(entry + 2) & ~1, routine);
}

/** @param {number} endNs */
export function runUntil(endNs) {
  let isRunning = endNs > clock.nanos;
  if (isRunning) after(endNs - clock.nanos, () => (isRunning = false));
  while (isRunning) {
    if (time.stalledNs > 0) {
      const step = Math.min(time.stalledNs, clock.nanosToNextAlarm);
      time.stalledNs -= step;
      clock.tick(step);
    } else if (core.waiting) {
      halt(clock.nanosToNextAlarm);
    } else if (core.PC < ROM_SIZE && romRoutines.has(core.PC)) {
      romRoutines.get(core.PC)?.(core.registers);
      core.PC = core.LR & ~1;
    } else {
      clock.tick(core.executeInstruction() * CYCLE_NS);
    }
  }
}

export function state() {
  return {
    ms: clock.nanos / NS_IN_MS,
    awake_ms: (clock.nanos - time.haltedNs) / NS_IN_MS,
    is_halted: core.waiting,
    is_in_interrupt: core.IPSR !== 0,
    stack_pointer: core.SP,
  };
}
