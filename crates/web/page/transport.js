// The page's one door to the solvers, which run in `plyworks serve` or in a worker.

import { send } from "./transport/chosen.js";

/**
 * @typedef {{done: number, total: number | null}} Progress In nodes, games or steps.
 *
 * @typedef {object} Listeners
 * @property {AbortSignal} [signal] Aborting it stops the work, and rejects with its reason.
 * @property {(progress: Progress) => void} [onProgress] Called about ten times a second.
 * @property {(json: any) => void} [onPartial] Gets each depth of `analyze`.
 * @property {(warning: string) => void} [onWarning]
 */

/**
 * Runs a verb, and gives what `--format json` would print. Bad input rejects with the message that
 * the command line would show.
 * @param {string} verb
 * @param {Record<string, unknown>} request The verb's flags, with `to_move` for `--to-move`.
 * @param {Listeners} listeners
 * @returns {Promise<any>}
 */
export async function ask(verb, request = {}, { signal, onProgress, onPartial, onWarning } = {}) {
  signal?.throwIfAborted();
  for await (const line of send(verb, JSON.stringify(request), signal)) {
    signal?.throwIfAborted();
    const event = JSON.parse(line);
    if ("answer" in event) return event.answer;
    if ("error" in event) throw new Error(event.error);
    if ("progress" in event) onProgress?.(event.progress);
    if ("partial" in event) onPartial?.(event.partial);
    if ("warning" in event) onWarning?.(event.warning);
  }
  throw new Error("the work has failed without an answer");
}
