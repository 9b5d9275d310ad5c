// MicroPython's raw REPL, over Web Serial. It runs a piece of Python, and returns what it printed.

const STOP = "\x03";
const ENTER_RAW = "\x01";
const LEAVE_RAW = "\x02";
// It ends the code to run, and each half of the reply. With no code, it restarts MicroPython.
const END = "\x04";
const BANNER = "raw REPL; CTRL-B to exit\r\n>";

// Raspberry Pi's boards, and Adafruit's Feather RP2040.
const BOARDS = [{ usbVendorId: 0x2e8a }, { usbVendorId: 0x239a, usbProductId: 0x80f2 }];
const TRIES = 3;
const GREETING_MS = 4000;
const SILENCE_MS = 10_000;

const NONE_CHOSEN =
  "no Pico was chosen. If yours wasn't in the list, use a cable that carries data, and plug it " +
  "in without holding BOOTSEL. A new Pico needs MicroPython first";
const BUSY =
  "the Pico's port won't open. Close Thonny, or whatever else is using it, and try again. " +
  "On Linux, you must also be in the port's group, which is often dialout";
const NO_MICROPYTHON =
  "no MicroPython answers on that port. Plug the Pico in again. If it has never had " +
  "MicroPython, put that on it first";
const UNPLUGGED =
  "the Pico was unplugged, or stopped answering. No saves are lost: plug it in again, and try " +
  "again to finish the job";

class SilenceError extends Error {}

/**
 * Ask which Pico, stop its program, do the work, and restart it. Call it in answer to a click.
 * @template T
 * @param {(repl: Repl) => Promise<T>} work
 */
export async function withRepl(work) {
  const port = await navigator.serial.requestPort({ filters: BOARDS }).catch(() => {
    throw new Error(NONE_CHOSEN);
  });
  // USB ignores the speed, but one must be given.
  await port.open({ baudRate: 115_200 }).catch(() => {
    throw new Error(BUSY);
  });
  const repl = new Repl(port);
  try {
    await repl.enter();
    return await work(repl);
  } finally {
    await repl.leave();
  }
}

export class Repl {
  #port;
  #reader;
  #writer;
  #decoder = new TextDecoder();
  #received = "";
  /** @type {Promise<void> | undefined} A read outlasts a wait that gave up on it. */
  #reading;

  /** @param {SerialPort} port It must be open. */
  constructor(port) {
    if (!port.readable || !port.writable) throw new Error(UNPLUGGED);
    this.#port = port;
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
  }

  async enter() {
    await this.#interrupt();
    if ((await this.run("import sys; print(sys.platform)")).trim() === "rp2") {
      // This stops the timers, and frees the memory and pins, of whatever was running.
      await this.#write(END);
      await this.#readTo("soft reboot\r\n");
      await this.#readTo(BANNER);
    }
  }

  /** @param {string} code */
  async run(code) {
    await this.#write(code + END);
    await this.#readTo("OK");
    const printed = await this.#readTo(END);
    const traceback = await this.#readTo(`${END}>`);
    if (!traceback) return printed;
    const cause = traceback.trim().split("\n").at(-1);
    throw new Error(`the board reported ${cause}. Plug it in again, and try again`);
  }

  /** Restart the Pico's own program, and give up the port. It may have been unplugged. */
  async leave() {
    const steps = [
      () => this.#write(`\r${LEAVE_RAW}${END}`),
      // Closing waits for the last byte to go. If the Pico won't take it, aborting drops it.
      () => this.#writer.close(),
      () => this.#writer.abort(),
      () => this.#reader.cancel(),
      async () => this.#writer.releaseLock(),
      async () => this.#reader.releaseLock(),
      () => this.#port.close(),
    ];
    for (const step of steps) await within(GREETING_MS, step()).catch(() => {});
  }

  async #interrupt() {
    // MicroPython loses a Ctrl-C that comes while it is looking for a module, so try again.
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        await this.#write(`\r${STOP}`);
        await this.#write(`\r${ENTER_RAW}`);
        // A program that prints for ever is never silent, so this limit is on the whole wait.
        return await this.#readTo(BANNER, performance.now() + GREETING_MS);
      } catch (error) {
        if (!(error instanceof SilenceError)) throw error;
      }
    }
    throw new Error(NO_MICROPYTHON);
  }

  /** @param {string} text */
  async #write(text) {
    await within(SILENCE_MS, this.#writer.write(new TextEncoder().encode(text)));
  }

  /**
   * Returns what came before the ending.
   * @param {string} ending
   * @param {number} deadline
   */
  async #readTo(ending, deadline = Infinity) {
    while (!this.#received.includes(ending)) {
      const patience = Math.min(SILENCE_MS, deadline - performance.now());
      if (patience <= 0) throw new SilenceError(UNPLUGGED);
      this.#reading ??= this.#read();
      await within(patience, this.#reading);
      this.#reading = undefined;
    }
    const at = this.#received.indexOf(ending);
    const before = this.#received.slice(0, at);
    this.#received = this.#received.slice(at + ending.length);
    return before;
  }

  async #read() {
    const { value, done } = await this.#reader.read();
    if (done) throw new Error("the port has closed");
    this.#received += this.#decoder.decode(value, { stream: true });
  }
}

/**
 * Wait for the port. However that fails, the message is for a Pico that has gone.
 * @param {number} milliseconds
 * @param {Promise<unknown>} work
 */
function within(milliseconds, work) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new SilenceError(UNPLUGGED)), milliseconds);
    work.then(resolve, () => reject(new Error(UNPLUGGED))).finally(() => clearTimeout(timer));
  });
}
