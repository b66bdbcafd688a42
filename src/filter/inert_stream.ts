import { copyOf } from "../unicode/bytes.ts";
import { NO_BYTES } from "../unicode/utf8.ts";
import { filterFor, type InertOptions } from "./library_options.ts";

/** A smaller chunk suggests live text, whose findings should not wait for a full window. */
const LIVE_CHUNK = 4096;

/**
 * The filter as a stream of bytes. Text is passed on as it arrives, and the result does not depend on the chunks.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const codes: string[] = [];
 * const inert = new Response("a\u202eb").body!.pipeThrough(new InertStream({ onFlag: (flag) => codes.push(flag.code) }));
 * assert.equal(await new Response(inert).text(), "a<U+202E>b");
 * assert.deepEqual(codes, ["hidden-characters"]);
 * ```
 */
export class InertStream extends TransformStream<Uint8Array, Uint8Array> {
  /** Throws a `RangeError` for an unknown `encoding`. */
  constructor(options: InertOptions = {}) {
    const { filter, scanner } = filterFor(options, false);
    super({
      transform(chunk, controller): void {
        if (!(chunk instanceof Uint8Array)) {
          throw new TypeError("InertStream takes bytes; put a TextEncoderStream before it");
        }
        filter.push(chunk, false, (output) => controller.enqueue(copyOf(output, 0)));
        if (options.onFinding && chunk.length < LIVE_CHUNK) scanner?.catchUp(chunk.length);
      },
      flush(controller): void {
        filter.push(NO_BYTES, true, (output) => controller.enqueue(copyOf(output, 0)));
      },
    });
  }
}
