// A worker thread. It is given the shared memory, and scans the windows that it finds there.
// It has the main thread's permissions, and loses each one when that does.

import { workerData } from "node:worker_threads";
import { Slots } from "./slots.ts";

new Slots(workerData).serve();
