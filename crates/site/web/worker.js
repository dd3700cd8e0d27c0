// A worker. It posts each event of a request as a line of JSON, and then how much memory it holds.

import init, { answer } from "./solvers.js";

/** @param {MessageEvent<{module: WebAssembly.Module, verb: string, body: string}>} message */
self.onmessage = async ({ data: { module, verb, body } }) => {
  try {
    const { memory } = await init({ module_or_path: module });
    answer(verb, body);
    self.postMessage(memory.buffer.byteLength);
  } catch (cause) {
    const error = `the work has failed, most likely for want of memory (${cause})`;
    self.postMessage(JSON.stringify({ error }));
    // After a trap nothing in it can be trusted, and so large a worker is not kept.
    self.postMessage(Number.POSITIVE_INFINITY);
  }
};
