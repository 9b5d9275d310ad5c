// What each pin reads. rp2040js leaves that to its user, pull resistors included.

import { GPIOPinState } from "rp2040js";
import { mcu, tell } from "./chip.js";

/** @type {Map<number, boolean | null>} */
const driven = new Map();
const levels = mcu.gpio.map(() => false);

export function connectPins() {
  for (const pin of mcu.gpio) pin.addListener(() => settle(pin.index));
}

/**
 * Hold a pin high or low from outside the chip. With null, let go of it.
 * @param {number} pin
 * @param {boolean | null} level
 */
export function drive(pin, level) {
  driven.set(pin, level);
  settle(pin);
}

/**
 * Whether the chip isn't driving it low. A panel's wire is pulled up when it is let go.
 * @param {number} pin
 */
export function isHigh(pin) {
  return mcu.gpio[pin].value !== GPIOPinState.Low;
}

/**
 * @param {number} pin
 * @param {(isHigh: boolean) => void} listener
 */
export function onEdge(pin, listener) {
  mcu.gpio[pin].addListener((state, before) => {
    if (state === GPIOPinState.Low || before === GPIOPinState.Low) listener(isHigh(pin));
  });
}

/**
 * Tell Python each time that the chip begins to drive the pin high or low.
 * @param {number} pin
 */
export function watch(pin) {
  mcu.gpio[pin].addListener((state) => {
    if (state === GPIOPinState.Low || state === GPIOPinState.High) tell("pin", pin, state);
  });
}

/**
 * @param {number[]} pins
 * @param {number} wanted The number of a peripheral in the datasheet's table of pin functions.
 */
export function haveFunction(pins, wanted) {
  return pins.every((pin) => mcu.gpio[pin].functionSelect === wanted);
}

/** @param {number} index */
function settle(index) {
  const pin = mcu.gpio[index];
  const ownLevel = pin.value === GPIOPinState.High || pin.value === GPIOPinState.InputPullUp;
  const level = driven.get(index) ?? ownLevel;
  // rp2040js takes every setting for an edge.
  if (level !== levels[index]) pin.setInputValue(level);
  levels[index] = level;
}
