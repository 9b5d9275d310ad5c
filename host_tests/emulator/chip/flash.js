// rp2040js can't write to flash, so the boot ROM's two routines for that are done here.

import { mcu, NS_IN_MS, replaceRomRoutine, stall, tell } from "./chip.js";

const SECTOR = 4096;
const PAGE = 256;
// Typical times of the Pico's flash chip.
const ERASE_MS = 45;
const PROGRAM_MS = 0.4;

export function makeFlashWritable() {
  replaceRomRoutine("RE", erase);
  replaceRomRoutine("RP", program);
}

/** @param {Uint32Array} registers */
function erase([start, count]) {
  for (let sector = start; sector < start + count; sector += SECTOR) {
    mcu.flash.fill(0xff, sector, sector + SECTOR);
    tell("erase");
    written(sector, SECTOR, ERASE_MS);
  }
}

/** @param {Uint32Array} registers */
function program([start, source, count]) {
  for (let page = 0; page < count; page += PAGE) {
    // Programming can only clear bits.
    for (let at = page; at < page + PAGE; at++) mcu.flash[start + at] &= mcu.readUint8(source + at);
    written(start + page, PAGE, PROGRAM_MS);
  }
}

/**
 * @param {number} start
 * @param {number} length
 * @param {number} milliseconds
 */
function written(start, length, milliseconds) {
  tell("flash", start, Buffer.from(mcu.flash.subarray(start, start + length)).toString("hex"));
  stall(milliseconds * NS_IN_MS);
}
