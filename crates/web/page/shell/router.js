// The address, `#/screen?flag=value`, holds what is on screen. So a link can be shared, Back works,
// and the site needs nothing of its host.

import { html, prose } from "./dom.js";

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Flags
 *
 * @typedef {object} Visit
 * @property {Record<string, string>} flags Those of the address.
 * @property {AbortSignal} signal Aborts when the screen is left.
 *
 * @typedef {object} Screen
 * @property {string} path
 * @property {string} title
 * @property {string} about A line for the first screen.
 * @property {string} icon An SVG path on a grid of 24 by 24.
 * @property {() => Promise<{open: (view: HTMLElement, visit: Visit) => unknown}>} load
 */

/**
 * The address of a screen. Empty flags are left out.
 * @param {string} path
 * @param {Flags} flags
 */
export function address(path, flags = {}) {
  const given = Object.entries(flags).filter(([, value]) => value || value === 0);
  const query = `${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
  const legible = query.replace(/%(3A|2C|2F)/g, decodeURIComponent);
  return `#/${path}${legible && "?"}${legible}`;
}

/**
 * The screen and the flags that an address names.
 * @param {string} hash
 */
export function readAddress(hash = location.hash) {
  const [, path = "", query = ""] = hash.match(/^#?\/?([^?]*)\??(.*)$/s) ?? [];
  return { path, flags: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * Writes what this screen now shows into the address. The screen is not opened again.
 * @param {Flags} flags
 * @param {{isStep?: boolean}} options A step is one that Back undoes.
 */
export function record(flags, { isStep = false } = {}) {
  const next = address(readAddress().path, flags);
  if (next !== location.hash) history[isStep ? "pushState" : "replaceState"](null, "", next);
}

/** Opens the screen of the address again. */
export function reopen() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {Screen[]} screens The first is the home page. */
export function startRouter(screens) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const links = screens.slice(1).map(({ path, title }) => html("a", { href: `#/${path}` }, title));
  document.querySelector("nav")?.append(...links);
  let visit = new AbortController();

  async function show() {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const { path, flags } = readAddress();
    const screen = screens.find((screen) => screen.path === path);
    for (const link of links) link.ariaCurrent = link.hash === `#/${path}` ? "page" : null;
    for (const box of document.querySelectorAll("dialog")) box.close();
    document.title = screen?.title ? `${screen.title} · plyworks` : "plyworks";

    const view = html("div", { class: `screen ${screen?.path || "home"}` });
    try {
      if (!screen) throw new Error(`There is no screen \`${path}\`.`);
      const { open } = await screen.load();
      if (signal.aborted) return;
      const isFirst = !main.querySelector(".screen");
      main.replaceChildren(view);
      if (!isFirst) main.focus({ preventScroll: true });
      scrollTo(0, 0);
      await open(view, { flags, signal });
    } catch (error) {
      if (!signal.aborted) main.replaceChildren(failure(error));
    }
  }
  addEventListener("hashchange", show);
  show();
}

/** @param {unknown} error */
function failure(error) {
  const words = error instanceof Error ? error.message : `${error}`;
  return html(
    "div",
    { class: "screen narrow" },
    html("h1", {}, "This cannot be shown"),
    html("p", { class: "message", role: "alert" }, ...prose(words)),
    html("p", {}, html("a", { href: "#/" }, "See what there is")),
  );
}
