// Joins the chip's SPI hardware to the panel, which reads CS and DC as each byte ends.

import { after, mcu, tell } from "./chip.js";
import { haveFunction, isHigh } from "./pins.js";

const SPI_FUNCTION = 1;

/**
 * @param {number} sck
 * @param {number} mosi
 * @param {number | null} cs
 * @param {number} dc
 */
export function wireSpi(sck, mosi, cs, dc) {
  const bus = mcu.spi[(sck >> 3) & 1];
  bus.onTransmit = (byte) => {
    const hertz = bus.clockFrequency;
    after(8e9 / hertz, () => {
      const isSelected = cs === null || !isHigh(cs);
      if (haveFunction([sck, mosi], SPI_FUNCTION) && isSelected && bus.spiMode === 0) {
        tell("spi_write", byte, isHigh(dc), hertz);
      }
      bus.completeTransmit(0);
    });
  };
}
