// A Pico: MicroPython, with the handheld's own files on it. standin/page.py is the other half.

import { loadMicroPython } from "micropython";
import { fromBase64 } from "page/bytes.js";
import { element } from "page/dom.js";

/**
 * @typedef {object} Turn
 * @property {number} wait Milliseconds until the next turn, unless a button changes first.
 * @property {number} tone
 * @property {boolean} busy Whether it is too soon for a press to answer a question.
 * @property {boolean} asleep
 * @property {number} contrast
 * @property {string} [picture] Only if it has changed.
 * @property {string} [words] The same, and only once it has settled.
 */

/**
 * @import { Folder } from "page/zip.js"
 * @typedef {object} Reading What the game makes of a saves folder.
 * @property {string[]} players A line for each.
 * @property {string} problem Why it shouldn't replace anyone's saves, or else nothing.
 * @property {boolean} wasDamaged
 * @property {Folder} folder With any damaged file set aside, as the game would do.
 */

const FRAME_MS = 16;
// Slow work, such as the odds, comes in short turns. This much of each frame goes to them.
const WORK_MS = 8;
// After a longer gap, as when a laptop wakes, the firmware's clock could have gone round.
const LONGEST_GAP_MS = 3_600_000;

/** The one in this page, once it has loaded. */
export const pagesPico = load();

async function load() {
  /** @type {{wasm: string, files: Record<string, string>}} */
  const { wasm, files } = JSON.parse(element("firmware", HTMLScriptElement).text);
  const python = await loadMicroPython({ url: `data:application/wasm;base64,${wasm}` });
  for (const [path, contents] of Object.entries(files)) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]+$/, ""));
    python.FS.writeFile(path, fromBase64(contents));
  }
  return new Pico(python.pyimport("standin.page"));
}

export class Pico {
  #driver;
  /** @type {import("micropython").Bench | undefined} */
  #bench;
  /** @type {(turn: Turn) => void} */
  #show = () => {};
  #clock = 0;
  #timer = 0;
  #frame = 0;

  /** @param {import("micropython").Driver} driver */
  constructor(driver) {
    this.#driver = driver;
    driver.open_archive();
  }

  /**
   * @param {string} seed
   * @param {string} challenge The number of one to open, or nothing.
   * @param {string} saves The folder, as JSON.
   * @param {(saves: string) => boolean} keep Stores the folder, and says whether it could.
   * @param {(turn: Turn) => void} show
   */
  switchOn(seed, challenge, saves, keep, show) {
    // Looked up once, since each look at a Python object makes a new proxy.
    const { set_buttons, turn, saves_now } = this.#driver.switch_on(seed, challenge, saves, keep);
    this.#bench = { set_buttons, turn, saves_now };
    this.#show = show;
    this.#clock = Math.floor(performance.now());
    // A hidden tab gets no frames, and it may have a save still to make.
    document.addEventListener("visibilitychange", () => this.#run());
    this.#run();
  }

  switchOff() {
    this.#bench = undefined;
  }

  /**
   * @param {number} down The buttons that are down, as bits.
   * @param {boolean} isInterrupted If so, the press that has ended plays nothing.
   */
  setButtons(down, isInterrupted) {
    this.#bench?.set_buttons(down, isInterrupted);
    this.#run();
  }

  /** The game being played, as a saves folder in JSON, unless the Pico is off. */
  saves() {
    return this.#bench?.saves_now();
  }

  /** @param {Folder} folder @returns {Reading} */
  examine(folder) {
    return JSON.parse(this.#driver.examine(JSON.stringify(folder)));
  }

  /** A line for each player. Throws unless the game can use it all. @param {Folder} folder */
  playersIn(folder) {
    const { players, problem } = this.examine(folder);
    if (problem) throw new Error(problem);
    return players;
  }

  /** @param {string} source A board file, in hex. @returns {string[]} */
  wiringProblems(source) {
    return JSON.parse(this.#driver.wiring_problems(source));
  }

  #run() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    const bench = this.#bench;
    if (!bench) return;
    // If a turn throws, the Pico stays off.
    this.#bench = undefined;
    const deadline = performance.now() + WORK_MS;
    /** @type {Turn} */
    let turn;
    /** @type {Partial<Turn>} */
    const news = {};
    // One turn a call, because this MicroPython collects garbage only when a call returns.
    do {
      const now = Math.floor(performance.now());
      turn = JSON.parse(bench.turn(Math.min(now - this.#clock, LONGEST_GAP_MS)));
      this.#clock = now;
      Object.assign(news, turn);
    } while (turn.wait === 0 && performance.now() < deadline);
    this.#bench = bench;
    this.#show({ ...news, ...turn });

    if (turn.wait <= FRAME_MS && !document.hidden) {
      this.#frame = requestAnimationFrame(() => this.#run());
    } else {
      this.#timer = setTimeout(() => this.#run(), turn.wait);
    }
  }
}
