// A computer on the chip's USB serial port.

import { USBCDC } from "rp2040js";
import { mcu, tell } from "./chip.js";

const CONTROL_ENDPOINT = 0;
let toSend = Buffer.alloc(0);
/** @type {{ endpoint: number, size: number } | null} */
let openRead = null;

export function plugInUsb() {
  new USBCDC(mcu.usbCtrl).onSerialData = (data) => {
    tell("serial", Buffer.from(data).toString("hex"));
  };
  // The host of rp2040js answers every read at once, with nothing, which swamps the chip with
  // interrupts. A real host is silent until it has something to send.
  mcu.usbCtrl.onEndpointRead = (endpoint, size) => {
    if (endpoint === CONTROL_ENDPOINT) return;
    openRead = { endpoint, size };
    answerRead();
  };
}

/** @param {string} hex */
export function type(hex) {
  toSend = Buffer.concat([toSend, Buffer.from(hex, "hex")]);
  answerRead();
}

function answerRead() {
  if (!openRead || toSend.length === 0) return;
  const { endpoint, size } = openRead;
  openRead = null;
  mcu.usbCtrl.endpointReadDone(endpoint, toSend.subarray(0, size));
  toSend = toSend.subarray(size);
}
