// Builds elements. Strings become text nodes, so a user's text is never read as markup.

import { button, html, picture, svg } from "../draw/dom.js";

export { button, html, picture, svg };

/**
 * A line drawing on a grid of 24 by 24.
 * @param {string} path
 */
export function icon(path) {
  const attributes = { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}

/**
 * A button that shows only an icon.
 * @param {string} name
 * @param {string} path
 * @param {() => void} action
 */
export function tool(name, path, action) {
  return button(icon(path), action, { class: "tool", "aria-label": name, title: name });
}

/**
 * Greys a button out. Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} control
 * @param {boolean} isEnabled
 */
export function enable(control, isEnabled) {
  control.setAttribute("aria-disabled", `${!isEnabled}`);
}

document.addEventListener(
  "click",
  (event) => {
    if (event.target instanceof Element && event.target.closest("[aria-disabled=true]")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

/**
 * The program's words, with what stands between backticks set as code.
 * @param {string} text
 * @param {(word: string) => Node} code
 */
export function prose(text, code = (word) => html("code", {}, word)) {
  const parts = text.split("`");
  return parts.length % 2 ? parts.map((part, at) => (at % 2 ? code(part) : part)) : [text];
}

/**
 * Binds keys while a screen is open, except where a control needs them.
 * @param {AbortSignal} signal
 * @param {Record<string, () => void>} actions By key, such as `ArrowLeft`.
 */
export function shortcuts(signal, actions) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
    const isTaken = target instanceof Element && target.closest("input, textarea, select, dialog");
    if (!Object.hasOwn(actions, key) || isTaken || defaultPrevented) return;
    if (altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    actions[key]();
  };
  document.addEventListener("keydown", press, { signal });
}

/**
 * Shows a dialog until it is closed, and then removes it.
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function dialog(title, ...content) {
  const close = tool("Close", "M6 6l12 12M18 6L6 18", () => box.close());
  const heading = html("div", { class: "heading" }, html("h2", {}, title), close);
  const box = html("dialog", { "aria-label": title, closedby: "any" }, heading, ...content);
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * Hands a text to the user as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const loaded = new Set();

/**
 * Adds a screen's own style sheet, once.
 * @param {string} href Relative to index.html.
 * @returns {Promise<unknown>}
 */
export async function useStyle(href) {
  if (loaded.has(href)) return;
  loaded.add(href);
  const link = html("link", { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((done) => link.addEventListener("load", done));
}
