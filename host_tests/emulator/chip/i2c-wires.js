// The panel's side of I2C, a bit at a time, for when software drives the pins.

import { ask, tell } from "./chip.js";
import { drive, isHigh, onEdge } from "./pins.js";

export class I2cWires {
  /** @type {"idle" | "address" | "write" | "about to read" | "read"} */
  #phase = "idle";
  /** @type {boolean[]} */
  #bits = [];
  #sending = 0;

  /**
   * @param {number} sda
   * @param {number} scl
   */
  constructor(sda, scl) {
    onEdge(sda, (hasRisen) => {
      if (!isHigh(scl)) return;
      // While the clock is high, a rise is a STOP and a fall is a START.
      this.#phase = hasRisen ? "idle" : "address";
      this.#bits = [];
    });
    onEdge(scl, (hasRisen) => {
      if (this.#phase === "idle") return;
      if (hasRisen) this.#bits.push(isHigh(sda));
      else drive(sda, this.#pullsNextBitLow() ? false : null);
    });
  }

  #pullsNextBitLow() {
    if (this.#bits.length === 8) {
      return this.#acknowledges(this.#bits.reduce((byte, bit) => 2 * byte + Number(bit), 0));
    }
    if (this.#bits.length === 9) this.#beginNextByte();
    return this.#phase === "read" && !(this.#sending & (0x80 >> this.#bits.length));
  }

  #beginNextByte() {
    const wantsNoMore = this.#bits[8];
    this.#bits = [];
    if (this.#phase === "read" && wantsNoMore) {
      this.#phase = "idle";
    } else if (this.#phase === "read" || this.#phase === "about to read") {
      this.#phase = "read";
      this.#sending = ask("i2c_read");
    }
  }

  /** @param {number} byte */
  #acknowledges(byte) {
    if (this.#phase === "address") {
      const direction = byte & 1 ? "about to read" : "write";
      this.#phase = ask("i2c_answers", byte >> 1) ? direction : "idle";
    } else if (this.#phase === "write") {
      tell("i2c_write", byte);
    }
    return this.#phase === "write" || this.#phase === "about to read";
  }
}
