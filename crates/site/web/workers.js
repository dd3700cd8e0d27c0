// Requests in workers, each of which runs the solvers as WebAssembly.
//
// A busy worker hears no message, and shared memory would need special headers. So each request has
// a worker to itself, and to stop the work is to end the worker.

const MOST_AT_ONCE = 4;
/** WebAssembly never gives memory back, so a worker that has grown past this is not used again. */
const MOST_IDLE_BYTES = 128 << 20;

/** @type {Worker[]} */
const idle = [];
/** The requests that wait for a turn. @type {(() => void)[]} */
const queue = [];
let busy = 0;
/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

/**
 * Gives each event of the work as a line of JSON.
 * @param {string} verb
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<string>}
 */
export async function* send(verb, body, signal) {
  const module = await solvers();
  await turn(signal);
  const worker =
    idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const messages = listen(worker, signal);
  let bytes = Number.POSITIVE_INFINITY;
  try {
    signal?.throwIfAborted();
    worker.postMessage({ module, verb, body });
    let { value } = await messages.read();
    while (!/^{"(answer|error)"/.test(value)) {
      yield value;
      ({ value } = await messages.read());
    }
    bytes = (await messages.read()).value;
    yield value;
  } finally {
    messages.cancel().catch(() => {});
    if (bytes <= MOST_IDLE_BYTES) idle.push(worker);
    else worker.terminate();
    const next = queue.shift();
    if (next) next();
    else busy--;
  }
}

/** Compiled once, for all workers. */
export function solvers() {
  compiled ??= new Promise((resolve, reject) => {
    const loader = new Worker(new URL("loader.js", import.meta.url), { type: "module" });
    /** @param {unknown} outcome */
    const end = (outcome) => {
      loader.terminate();
      if (outcome instanceof WebAssembly.Module) return resolve(outcome);
      compiled = null;
      reject(
        new Error("the solvers could not be loaded: check the connection", { cause: outcome }),
      );
    };
    loader.addEventListener("message", ({ data }) => end(data));
    loader.addEventListener("error", end);
  });
  return compiled;
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
async function turn(signal) {
  signal?.throwIfAborted();
  if (busy < MOST_AT_ONCE) return void busy++;
  return new Promise((resolve, reject) => {
    queue.push(resolve);
    signal?.addEventListener("abort", () => {
      if (queue.includes(resolve)) queue.splice(queue.indexOf(resolve), 1);
      reject(signal.reason);
    });
  });
}

/**
 * @param {Worker} worker
 * @param {AbortSignal} [signal]
 */
function listen(worker, signal) {
  const ended = new AbortController();
  const until = { signal: ended.signal };
  return new ReadableStream({
    start(stream) {
      const fail = () => stream.error(new Error("the solvers could not be started"));
      worker.addEventListener("message", ({ data }) => stream.enqueue(data), until);
      worker.addEventListener("error", fail, until);
      signal?.addEventListener("abort", () => stream.error(signal.reason), until);
    },
    cancel: () => ended.abort(),
  }).getReader();
}
