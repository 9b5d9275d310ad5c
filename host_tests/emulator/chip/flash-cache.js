// An estimate of what code in flash waits for. The cache has 16 KB, in two ways of 8-byte lines.

import { CYCLE_NS, mcu, stall } from "./chip.js";

const SETS = 1024;
const LINE_BITS = 3;
const MISS_CYCLES = 56;
const CACHED_REGION = 0x10;

export function modelFlashCache() {
  const newer = new Int32Array(SETS).fill(-1);
  const older = new Int32Array(SETS).fill(-1);

  /** @param {number} address */
  function fetchLine(address) {
    const line = address >>> LINE_BITS;
    const set = line % SETS;
    if (newer[set] === line) return;
    if (older[set] !== line) stall(MISS_CYCLES * CYCLE_NS);
    older[set] = newer[set];
    newer[set] = line;
  }

  for (const name of /** @type {const} */ (["readUint8", "readUint16", "readUint32"])) {
    const read = mcu[name].bind(mcu);
    mcu[name] = (address) => {
      if (address >>> 24 === CACHED_REGION) fetchLine(address);
      return read(address);
    };
  }
}
