// Joins the chip's I2C hardware to the panel. Each step takes the time of its bits at 400 kHz.

import { after, ask, mcu, stall, tell } from "./chip.js";
import { haveFunction } from "./pins.js";

const BIT_NS = 2500;
// Eight bits, and the acknowledgement.
const BYTE_NS = 9 * BIT_NS;
const I2C_FUNCTION = 3;

/**
 * @param {number} sda
 * @param {number} scl
 */
export function wireI2cBlock(sda, scl) {
  const bus = mcu.i2c[(sda >> 1) & 1];
  bus.onStart = () => after(BIT_NS, () => bus.completeStart());
  bus.onConnect = (address) => {
    const answers = haveFunction([sda, scl], I2C_FUNCTION) && ask("i2c_answers", address);
    after(BYTE_NS, () => bus.completeConnect(answers));
  };
  bus.onWriteByte = (byte) => {
    // The core would only poll until the byte is nearly sent, which is slow to emulate.
    stall(BYTE_NS - BIT_NS);
    after(BYTE_NS, () => {
      tell("i2c_write", byte);
      bus.completeWrite(true);
    });
  };
  bus.onReadByte = () => after(BYTE_NS, () => bus.completeRead(ask("i2c_read")));
  bus.onStop = () => after(BIT_NS, () => bus.completeStop());
}
