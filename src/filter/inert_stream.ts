import { copyOf } from "../unicode/bytes/arrays.ts";
import { decodeText, encodeText, NO_BYTES } from "../unicode/bytes/utf8.ts";
import type { Output } from "./filter.ts";
import { filterFor, type InertOptions } from "./library_options.ts";
import { Pacer } from "./pacer.ts";

/** How a stream's chunks become bytes, and the filter's bytes become chunks. */
interface Conversion<In, Out> {
  isFromString: boolean;
  toBytes(chunk: In): Uint8Array;
  /** The bytes that `toBytes` has held back. */
  rest(): Uint8Array;
  fromBytes(bytes: Uint8Array): Out;
}

/** A smaller chunk suggests live text, whose findings should not wait for a full window. */
const LIVE_CHUNK = 4096;

function transformerFor<In, Out>(options: InertOptions, conversion: Conversion<In, Out>): Transformer<In, Out> {
  const { filter, scanner } = filterFor(options, conversion.isFromString);
  let write: Output;
  let pacer: Pacer;
  const transformer = {
    start(controller: TransformStreamDefaultController<Out>): void {
      write = (output) => controller.enqueue(conversion.fromBytes(output));
      pacer = new Pacer((pause) => {
        try {
          filter.pause(pause, write);
        } catch (error) {
          controller.error(error);
        }
      });
    },
    transform(chunk: In): void {
      const bytes = conversion.toBytes(chunk);
      filter.push(bytes, false, write);
      if (options.onFinding && bytes.length < LIVE_CHUNK) scanner?.catchUp(bytes.length);
      if (options.readable || options.onFlag) pacer.saw(bytes.length);
    },
    flush(): void {
      pacer.stop();
      filter.push(conversion.rest(), true, write);
    },
    cancel: () => pacer.stop(),
  };
  return transformer;
}

/**
 * The filter as a stream of bytes. Text is passed on as it arrives, and the result does not depend on the chunks.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const codes: string[] = [];
 * const stream = new InertStream({ onFlag: (flag) => codes.push(flag.code) });
 * const inert = new Response("a\u202eb").body!.pipeThrough(stream);
 * assert.equal(await new Response(inert).text(), "a<U+202E>b");
 * assert.deepEqual(codes, ["hidden-characters"]);
 * ```
 */
export class InertStream extends TransformStream<Uint8Array, Uint8Array> {
  /** Throws a `RangeError` for an unknown `encoding`. */
  constructor(options: InertOptions = {}) {
    super(transformerFor(options, {
      isFromString: false,
      toBytes(chunk: Uint8Array): Uint8Array {
        if (chunk instanceof Uint8Array) return chunk;
        throw new TypeError("InertStream takes bytes; use InertTextStream for strings");
      },
      rest: () => NO_BYTES,
      fromBytes: (bytes) => copyOf(bytes, 0),
    }));
  }
}

const ENDS_IN_HALF_A_CHARACTER = /[\ud800-\udbff]$/;

/**
 * The filter as a stream of strings, such as a model's tokens. It passes over `null` and `undefined`, which some
 * clients give for a chunk with no text.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const tokens = ReadableStream.from([":", ":error::", undefined, "a\u202e"]);
 * const inert = await Array.fromAsync(tokens.pipeThrough(new InertTextStream()));
 * assert.equal(inert.join(""), "<U+003A>:error::a<U+202E>");
 * ```
 */
export class InertTextStream extends TransformStream<string | null | undefined, string> {
  /** The options are those of {@linkcode InertStream}, but for `encoding`. */
  constructor(options: InertOptions = {}) {
    let held = "";
    super(transformerFor(options, {
      isFromString: true,
      toBytes(chunk: string | null | undefined): Uint8Array {
        if (typeof (chunk ?? "") !== "string") {
          throw new TypeError("InertTextStream takes strings; use InertStream for bytes");
        }
        const text = held + (chunk ?? "");
        held = ENDS_IN_HALF_A_CHARACTER.test(text.slice(-1)) ? text.slice(-1) : "";
        return encodeText(text.slice(0, text.length - held.length));
      },
      rest: () => encodeText(held),
      fromBytes: decodeText,
    }));
  }
}
