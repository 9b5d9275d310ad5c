// As much of the two fetched libraries as the page uses, so that checking it needs neither.

declare module "micropython" {
  /** standin/page.py, and its class. Only text and numbers cross, so nothing has to be freed. */
  export interface Driver {
    open_archive(): void;
    switch_on(
      seed: string,
      challenge: string,
      saves: string,
      keep: (saves: string) => boolean,
    ): Bench;
    examine(saves: string): string;
    wiring_problems(source: string): string;
  }
  export interface Bench {
    set_buttons(down: number, isInterrupted: boolean): void;
    saves_now(): string;
    turn(elapsedMs: number): string;
  }
  export function loadMicroPython(options: { url: string }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
    pyimport(name: "standin.page"): Driver;
  }>;
}

declare module "fflate" {
  type Files = Record<string, Uint8Array>;
  export function zipSync(files: Files): Uint8Array<ArrayBuffer>;
  export function unzipSync(
    zip: Uint8Array,
    options: { filter(file: { name: string; originalSize: number }): boolean },
  ): Files;
}
