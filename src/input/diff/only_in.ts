// GNU diff's "Only in" rows. Those of the new side hide whole files, but only a pair of paths tells the sides apart.

import { sharedTail } from "./names.ts";

const MOST_WAITING = 10_000;

export class OnlyIn {
  readonly #onNewFile: (path: string, isSure: boolean) => void;
  #oldRoot: string | undefined;
  #newRoot = "";
  #waiting: string[] = [];

  constructor(onNewFile: (path: string, isSure: boolean) => void) {
    this.#onNewFile = onNewFile;
  }

  learnSides(oldPath: string, newPath: string): void {
    const tail = this.#oldRoot === undefined && sharedTail(oldPath, newPath);
    if (!tail || oldPath === newPath) return;
    this.#oldRoot = oldPath.slice(0, -tail.length);
    this.#newRoot = newPath.slice(0, -tail.length);
    this.flush();
  }

  add(folder: string, name: string): void {
    this.#waiting.push(`${folder.replace(/\/$/, "")}/${name}`);
    if (this.#oldRoot !== undefined || this.#waiting.length > MOST_WAITING) this.flush();
  }

  /** While the sides are unknown, every path may be new. */
  flush(): void {
    for (const path of this.#waiting.splice(0)) {
      const oldMatch = this.#oldRoot !== undefined && path.startsWith(this.#oldRoot) ? this.#oldRoot.length : -1;
      if (oldMatch <= (path.startsWith(this.#newRoot) ? this.#newRoot.length : -1)) {
        this.#onNewFile(path, this.#oldRoot !== undefined);
      }
    }
  }
}
