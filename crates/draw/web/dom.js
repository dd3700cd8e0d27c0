// Builds elements. Strings become text nodes, so a user's text is never read as markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {{x: number, y: number}} Point */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function fill(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Node | string} face
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(face, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, face);
  element.addEventListener("click", action);
  return element;
}

/**
 * A button that shows a line drawing, on a grid of 16 by 16.
 * @param {string} name
 * @param {string} path
 * @param {() => void} action
 */
export function iconButton(name, path, action) {
  const icon = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" });
  icon.append(svg("path", { d: path }));
  return button(icon, action, { class: "icon", "aria-label": name, title: name });
}

/**
 * @param {string} name
 * @param {[value: string | number, text: string][]} options
 */
export function menu(name, options) {
  const items = options.map(([value, text]) => html("option", { value }, text));
  return html("select", { "aria-label": name }, ...items);
}

/** @param {string} source A picture that the draw crate has made. */
export function picture(source) {
  const root = new DOMParser().parseFromString(source, "image/svg+xml").querySelector("svg");
  if (!root) throw new Error("the picture is not SVG");
  return document.importNode(root, true);
}

/**
 * Binds keys for as long as `owner` is on the screen. A clicker sends its keys wherever the focus
 * is, so only the keys that the focused control needs are left to it.
 * @param {HTMLElement} owner
 * @param {Record<string, () => void>} actions By key, such as `PageDown` or `Shift+ArrowUp`.
 */
export function bindKeys(owner, actions) {
  document.addEventListener("keydown", function press(event) {
    if (!owner.isConnected) return document.removeEventListener("keydown", press);
    // In a shadow tree, `event.target` would be its host.
    const [key, target] = [event.key, event.composedPath()[0]];
    const action = actions[event.shiftKey && key.length > 1 ? `Shift+${key}` : key];
    const takers = `input:not([type=range]), textarea, select${key === " " ? ", button, summary, [role=switch]" : ""}`;
    const isTaken = !key.startsWith("Page") && target instanceof Element && target.matches(takers);
    const isBrowsers = event.altKey || event.ctrlKey || event.metaKey;
    if (!action || isTaken || isBrowsers || owner.offsetParent === null) return;
    event.preventDefault();
    action();
  });
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
