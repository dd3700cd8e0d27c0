// Long work, with its progress and a button that stops it.

import { ask } from "../transport.js";
import { button, html, prose } from "./dom.js";

/** Work that is over sooner is not shown, so nothing flickers. */
const PATIENCE_MS = 250;

/** One request at a time: a new one stops the last, and so does leaving the screen. */
export class Work {
  #running = new AbortController();
  #bar = html("progress", { "aria-label": "Progress" });
  #label = html("span");
  #row = html("div", { class: "work", hidden: "" }, this.#label, this.#bar);
  #warnings = html("div", { role: "status" });
  element = html("div", { class: "working" }, this.#row, this.#warnings);

  /**
   * @param {AbortSignal} signal That of the visit.
   * @param {() => void} onStop Is called when the user has pressed Stop.
   */
  constructor(signal, onStop = () => {}) {
    signal.addEventListener("abort", () => this.stop());
    this.signal = signal;
    const stop = () => {
      this.stop();
      onStop();
    };
    this.#row.append(button("Stop", stop));
  }

  /**
   * Asks, and rejects with an AbortError if it is stopped.
   * @param {string} verb
   * @param {Record<string, unknown>} request
   * @param {{label?: string, onPartial?: (json: any) => void}} options
   * @returns {Promise<any>}
   */
  async run(verb, request, { label = "Working", onPartial } = {}) {
    this.stop();
    this.signal.throwIfAborted();
    const running = new AbortController();
    this.#running = running;
    this.#label.textContent = label;
    this.#bar.removeAttribute("value");
    this.#warnings.replaceChildren();
    const timer = setTimeout(() => {
      if (!running.signal.aborted) this.#row.hidden = false;
    }, PATIENCE_MS);
    try {
      const answer = await ask(verb, request, {
        signal: running.signal,
        onPartial: (json) => running.signal.aborted || onPartial?.(json),
        onProgress: ({ done, total }) => {
          if (total) this.#bar.value = done / total;
        },
        onWarning: (text) => this.#warnings.append(html("p", { class: "warning" }, ...prose(text))),
      });
      running.signal.throwIfAborted();
      return answer;
    } finally {
      clearTimeout(timer);
      if (running === this.#running) this.#row.hidden = true;
    }
  }

  stop() {
    this.#running.abort();
    this.#row.hidden = true;
  }
}
