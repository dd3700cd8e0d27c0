// Requests over HTTP, to `plyworks serve`. Closing the connection stops the work.

const API = new URL("../api/", import.meta.url);

/**
 * Gives each event of the work as a line of JSON.
 * @param {string} verb
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
export async function* send(verb, body, signal) {
  const headers = { "Content-Type": "application/json", Accept: "application/x-ndjson" };
  try {
    const response = await fetch(new URL(verb, API), { method: "POST", headers, body, signal });
    if (response.body) yield* lines(response.body.pipeThrough(new TextDecoderStream()));
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error("the server does not answer: is `plyworks serve` still running?", { cause });
  }
}

/** @param {ReadableStream<string>} stream */
async function* lines(stream) {
  const reader = stream.getReader();
  try {
    let begun = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      const parts = piece.value.split("\n");
      parts[0] = begun + parts[0];
      begun = parts.pop() ?? "";
      yield* parts;
    }
  } finally {
    // A stream that has failed cannot be cancelled, and need not be.
    reader.cancel().catch(() => {});
  }
}
