import { findInWindow, type WindowJob, type WindowResult } from "../detect/window.ts";

/** `bytes` is the window, and is valid only during the call. */
export type ResultListener = (bytes: Uint8Array, result: WindowResult) => void;

/** Where windows go to be scanned. Whenever that happens, listeners and actions run in the order in which they came. */
export interface WindowQueue {
  /** `bytes` may be overwritten as soon as this returns. */
  submit(bytes: Uint8Array, job: WindowJob, onResult: ResultListener): void;
  /** Runs `action` after the listeners of all windows so far. */
  later(action: () => void): void;
  /** Runs all that is waiting. */
  drain(): void;
}

/** The library's queue, in which nothing waits. */
export const AT_ONCE: WindowQueue = {
  submit: (bytes, job, onResult) => onResult(bytes, findInWindow(bytes, job)),
  later: (action) => action(),
  drain: () => {},
};
