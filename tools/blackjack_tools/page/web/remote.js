// Calls install/on_board/transfer.py on a real Pico. install/remote.py does so for the commands.

import { fromBase64, toBase64, toHex } from "page/bytes.js";

/**
 * @import { Repl } from "page/repl.js"
 * @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files
 * @typedef {[name: string, size: number, sha256: string]} Entry
 */

const CHUNK_SIZE = 3072;

export class Remote {
  #repl;

  /** @param {Repl} repl */
  constructor(repl) {
    this.#repl = repl;
  }

  /** Refuses a board that the game can't run on. @param {string} script transfer.py. */
  async start(script) {
    await this.#repl.run(script);
    await this.call("describe_firmware");
  }

  /**
   * The arguments are text, numbers and lists, which Python writes as JSON does.
   * @param {string} name
   * @param {unknown[]} values
   */
  async call(name, ...values) {
    const printed = await this.#repl.run(`answer(${name}, *${JSON.stringify(values)})`);
    const { value, refusal } = JSON.parse(printed);
    if (refusal) throw new Error(refusal);
    return value;
  }

  /** @param {Files} files @returns {Promise<string[]>} */
  async outdated(files) {
    return this.call("outdated", await entriesOf(files));
  }

  /** @param {Entry} entry */
  async read([path, size, sha256]) {
    const data = new Uint8Array(size);
    for (let start = 0; start < size; start += CHUNK_SIZE) {
      data.set(fromBase64(await this.call("read", path, start, CHUNK_SIZE)), start);
    }
    if ((await digestOf(data)) === sha256) return data;
    throw new Error(`${path} was damaged on its way from the Pico: try again`);
  }

  /**
   * Returns what the Pico has to tell the user.
   * @param {"install" | "restore"} kind
   * @param {Files} files
   * @param {(sent: number, total: number) => void} show
   * @returns {Promise<string[]>}
   */
  async send(kind, files, show) {
    /** @type {string[]} */
    const wanted = await this.call("begin", kind, await entriesOf(files));
    const total = wanted.reduce((sum, name) => sum + files[name].length, 0);
    let sent = 0;
    for (const name of wanted) {
      await this.call("step", "start_file", name);
      for (let start = 0; start < files[name].length; start += CHUNK_SIZE) {
        const chunk = files[name].subarray(start, start + CHUNK_SIZE);
        await this.call("step", "add", toBase64(chunk));
        sent += chunk.length;
        show(sent, total);
      }
      await this.call("step", "end_file");
    }
    return this.call("step", "commit");
  }
}

/** @param {Files} files */
function entriesOf(files) {
  return Promise.all(
    Object.entries(files).map(async ([name, data]) => [name, data.length, await digestOf(data)]),
  );
}

/** @param {Uint8Array<ArrayBuffer>} data */
async function digestOf(data) {
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", data)));
}
