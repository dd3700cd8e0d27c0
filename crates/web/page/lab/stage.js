// Shows a page of `--output`, such as that of a trace, inside a screen. A shadow tree keeps its styles
// apart from ours.

import { html } from "../shell/dom.js";

/** A browser limits how often the address may change, and playing is faster than that. */
const REST_MS = 300;

/**
 * Gives an element a shadow tree with these style sheets, which load once it is in the document.
 * @param {HTMLElement} host
 * @param {string[]} sheets
 * @returns {Promise<HTMLElement>} What to fill.
 */
export async function shadow(host, ...sheets) {
  const links = sheets.map((href) => html("link", { rel: "stylesheet", href }));
  const content = html("div", { class: "content" });
  host.attachShadow({ mode: "open" }).append(...links, content);
  const loaded = (/** @type {HTMLElement} */ link) =>
    new Promise((done) => Object.assign(link, { onload: done, onerror: done }));
  await Promise.all(links.map(loaded));
  return content;
}

/**
 * @typedef {{tab?: string, step?: string}} Place Where in a page the reader is.
 */

export class Stage {
  element = html("div", { class: "stage-box" });
  /** The page as a file. */
  page = "";
  /** @type {{name: string, ready: Promise<HTMLElement>} | undefined} */
  #frame;
  #timer = 0;

  /**
   * @param {AbortSignal} signal That of the visit.
   * @param {(place: Place) => void} onMove
   */
  constructor(signal, onMove) {
    this.signal = signal;
    this.onMove = onMove;
  }

  /**
   * @param {string} page What the request key `draw: "html"` gives.
   * @param {Place} place
   */
  async show(page, { tab, step } = {}) {
    const [, name, data] = page.match(/ data-page="(\w+)" id="data">([^<]*)/) ?? [];
    this.page = page;
    clearTimeout(this.#timer);
    if (this.#frame?.name !== name) this.#frame = { name, ready: this.#newFrame(name) };
    const [script, content] = await Promise.all([import(`../draw/${name}.js`), this.#frame.ready]);
    if (page !== this.page) return;
    content.classList.remove("wide");
    script[`show${name[0].toUpperCase()}${name.slice(1)}`](content, JSON.parse(data));
    // The screen has the first heading.
    content.querySelector("h1")?.setAttribute("aria-level", "2");
    tabs(content)
      .find((button) => button.textContent === tab)
      ?.click();
    const slider = sliderOf(content);
    if (slider && step) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
    }
  }

  /** Keeps the frame, whose style sheets would have to load again. */
  async clear() {
    this.page = "";
    clearTimeout(this.#timer);
    const content = await this.#frame?.ready;
    if (!this.page) content?.replaceChildren();
  }

  /** @param {string} name */
  async #newFrame(name) {
    const host = html("div");
    this.element.replaceChildren(host);
    const content = await shadow(host, "draw/page.css", `draw/${name}.css`, "lab/stage.css");
    for (const type of ["click", "step"]) {
      content.addEventListener(type, () => this.#report(content));
    }
    return content;
  }

  /** @param {HTMLElement} content */
  #report(content) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const tab = tabs(content).find((button, at) => at > 0 && button.ariaPressed === "true");
      const step = sliderOf(content)?.valueAsNumber || "";
      if (!this.signal.aborted) this.onMove({ tab: tab?.textContent ?? "", step: `${step}` });
    }, REST_MS);
  }
}

/** @param {HTMLElement} content */
function tabs(content) {
  return /** @type {HTMLButtonElement[]} */ ([...content.querySelectorAll(".tabs button")]);
}

/** @param {HTMLElement} content */
function sliderOf(content) {
  return /** @type {HTMLInputElement | null} */ (content.querySelector("[type=range]"));
}
