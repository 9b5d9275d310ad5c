// An emulated Pico that does what link.py asks. A request is a name and its arguments.

import { halt, mcu, NS_IN_MS, runUntil, state } from "./chip.js";
import { makeFlashWritable } from "./flash.js";
import { modelFlashCache } from "./flash-cache.js";
import { wireI2cBlock } from "./i2c-block.js";
import { I2cWires } from "./i2c-wires.js";
import { setMailbox } from "./mailbox.js";
import { addNoise } from "./noise.js";
import { connectPins, drive, watch } from "./pins.js";
import { receive, send } from "./pipe.js";
import { clearRam, readRam } from "./ram.js";
import { wireSpi } from "./spi.js";
import { plugInUsb, type } from "./usb.js";

const FLASH_START = 0x10000000;

/**
 * @param {number[]} romWords
 * @param {string} flashHex
 * @param {number} seed
 */
function powerOn(romWords, flashHex, seed) {
  mcu.loadBootrom(Uint32Array.from(romWords));
  mcu.flash.set(Buffer.from(flashHex, "hex"));
  makeFlashWritable();
  addNoise(seed);
  connectPins();
  mcu.core.PC = FLASH_START;
}

/** @type {Record<string, Function>} */
const REQUESTS = {
  power_on: powerOn,
  model_flash_cache: modelFlashCache,
  wire_i2c_block: wireI2cBlock,
  wire_i2c_pins: (/** @type {number} */ sda, /** @type {number} */ scl) => new I2cWires(sda, scl),
  wire_spi: wireSpi,
  plug_in_usb: plugInUsb,
  run_until: (/** @type {number} */ ms) => runUntil(Math.round(ms * NS_IN_MS)),
  jump: (/** @type {number} */ ms) => halt(ms * NS_IN_MS),
  drive,
  watch,
  type,
  set_mailbox: setMailbox,
  read_ram: readRam,
  clear_ram: clearRam,
};

while (true) {
  const [name, ...values] = receive();
  const result = REQUESTS[name](...values) ?? null;
  send({ result, state: state() });
}
