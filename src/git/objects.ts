// Reads any number of objects through one git process.

import { type Child, start } from "../system/child.ts";
import { concat, copyOf } from "../unicode/bytes/arrays.ts";
import { decodeText, encodeText, LF, NO_BYTES } from "../unicode/bytes/utf8.ts";
import { GIT_OPTIONS, GitError } from "./git.ts";

/** Gets an object's bytes as they come, and returns false when it has had enough. A chunk is overwritten later. */
export type ChunkVisitor = (chunk: Uint8Array, isLast: boolean, size: number) => boolean;

const CHUNK_LENGTH = 65536;
const LARGEST_COMMIT = 64 * 2 ** 20;

export class Objects {
  readonly #child: Child = start("git", [...GIT_OPTIONS, "cat-file", "--batch"], "piped");
  readonly #requests = this.#child.stdin.getWriter();
  readonly #replies = this.#child.stdout.getReader({ mode: "byob" });
  /** One buffer serves every read, so that a large object leaves no garbage. */
  #buffer = new ArrayBuffer(CHUNK_LENGTH);
  #unread = NO_BYTES;

  /** The next bytes from git. They overwrite those of the call before. */
  async #more(): Promise<Uint8Array> {
    const { value, done } = await this.#replies.read(new Uint8Array(this.#buffer));
    if (value) this.#buffer = value.buffer;
    if (!done) return value;
    throw new GitError(["cat-file"], await new Response(this.#child.stderr).bytes(), (await this.#child.status).code);
  }

  /** Returns false if there is no such object. `name` must hold no line break. */
  async stream(name: string, visit: ChunkVisitor): Promise<boolean> {
    // If git has died, reading says why.
    this.#requests.write(encodeText(`${name}\n`)).catch(() => {});
    while (!this.#unread.includes(LF)) this.#unread = concat([copyOf(this.#unread, 0), await this.#more()]);
    const headerEnd = this.#unread.indexOf(LF);
    const header = /^[\da-f]+ \w+ (\d+)$/.exec(decodeText(this.#unread.subarray(0, headerEnd)));
    this.#unread = this.#unread.subarray(headerEnd + 1);
    if (!header) return false;

    const size = Number(header[1]);
    let wantsMore = true;
    // An LF follows the object.
    for (let left = size + 1; left > 0;) {
      if (this.#unread.length === 0) this.#unread = await this.#more();
      const count = Math.min(left, this.#unread.length);
      wantsMore &&= visit(this.#unread.subarray(0, Math.min(count, left - 1)), count === left, size);
      this.#unread = this.#unread.subarray(count);
      left -= count;
    }
    return true;
  }

  /** A whole object of at most `limit` bytes. */
  async read(name: string, limit: number): Promise<Uint8Array | "missing" | "too large"> {
    let bytes: Uint8Array | undefined;
    let filled = 0;
    const exists = await this.stream(name, (chunk, _, size) => {
      if (size > limit) return false;
      (bytes ??= new Uint8Array(size)).set(chunk, filled);
      filled += chunk.length;
      return true;
    });
    return exists ? bytes ?? "too large" : "missing";
  }

  /** What follows a commit's headers. `git log` would cut it at a NUL, and obey settings. */
  async messageOf(commit: string): Promise<Uint8Array> {
    const bytes = await this.read(commit, LARGEST_COMMIT);
    if (typeof bytes === "string") throw new Error(`the commit ${commit} is ${bytes}`);
    const emptyLine = bytes.findIndex((byte, index) => byte === LF && bytes[index - 1] === LF);
    return emptyLine < 0 ? NO_BYTES : bytes.subarray(emptyLine + 1);
  }
}
