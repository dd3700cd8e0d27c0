// What the browser keeps. Each key begins with `plyworks.`, and docs/formats.md describes them.

import { html } from "./dom.js";

const PREFIX = "plyworks.";

/** For a browser that keeps nothing, as when it is full or told not to. */
const fallback = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function read(key) {
  try {
    return fallback.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
    if (document.querySelector(".unkept")) return;
    const words = "This browser's storage is full or off: what you do lasts only until a reload.";
    const banner = html("p", { class: "warning unkept", role: "alert" }, words);
    document.querySelector(".masthead")?.append(banner);
  }
}

/** @param {string} key */
export function remove(key) {
  if (!fallback.delete(key)) localStorage.removeItem(PREFIX + key);
}

/** @param {string} start */
export function keys(start) {
  const all = new Set(fallback.keys());
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of ours) all.add(key.slice(PREFIX.length));
  } catch {
    // Then there are only those of this visit.
  }
  return [...all].filter((key) => key.startsWith(start));
}
