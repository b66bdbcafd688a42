// Reads any number of objects through one git process.

import { type Child, start } from "../system/child.ts";
import { concat } from "../unicode/bytes.ts";
import { decodeText, encodeText, LF, NO_BYTES } from "../unicode/utf8.ts";
import { GIT_OPTIONS, GitError } from "./git.ts";

export class Objects {
  readonly #child: Child = start("git", [...GIT_OPTIONS, "cat-file", "--batch"], "piped");
  readonly #requests = this.#child.stdin.getWriter();
  readonly #replies = this.#child.stdout.getReader();
  #unread = NO_BYTES;

  async #more(): Promise<Uint8Array> {
    const { value } = await this.#replies.read();
    if (value) return value;
    throw new GitError(["cat-file"], await new Response(this.#child.stderr).bytes(), (await this.#child.status).code);
  }

  /** Hands on the object's bytes as they come, with its whole size. `name` must hold no line break. */
  async #stream(name: string, visit: (chunk: Uint8Array, size: number) => void): Promise<void> {
    // If git has died, reading says why.
    this.#requests.write(encodeText(`${name}\n`)).catch(() => {});
    while (!this.#unread.includes(LF)) this.#unread = concat([this.#unread, await this.#more()]);
    const headerEnd = this.#unread.indexOf(LF);
    const size = Number(/^[\da-f]+ \w+ (\d+)$/.exec(decodeText(this.#unread.subarray(0, headerEnd)))?.[1] ?? -1);
    this.#unread = this.#unread.subarray(headerEnd + 1);
    // An LF follows the object.
    for (let left = size + 1; left > 0;) {
      if (this.#unread.length === 0) this.#unread = await this.#more();
      const count = Math.min(left, this.#unread.length);
      visit(this.#unread.subarray(0, Math.min(count, left - 1)), size);
      this.#unread = this.#unread.subarray(count);
      left -= count;
    }
  }

  /** An object, or `undefined` if there is none. Past `limit` bytes only its start is kept, and `isWhole` is false. */
  async read(name: string, limit: number): Promise<{ bytes: Uint8Array; isWhole: boolean } | undefined> {
    let bytes: Uint8Array | undefined, filled = 0, isWhole = true;
    await this.#stream(name, (chunk, size) => {
      isWhole = size <= limit;
      bytes ??= new Uint8Array(isWhole ? size : Math.min(limit, 1 << 20));
      const kept = chunk.subarray(0, bytes.length - filled);
      bytes.set(kept, filled);
      filled += kept.length;
    });
    return bytes && { bytes, isWhole };
  }
}
