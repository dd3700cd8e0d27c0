// Labelled controls, each with room for the program's message.

import { html, prose } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

let fields = 0;

/** A place for an error, which a screen reader announces. */
export class Message {
  element = html("p", { class: "message", role: "alert" });

  /** @param {unknown} error Nothing clears it. Work that was stopped is no error. */
  say(error = "") {
    if (isAbort(error)) return;
    const words = error instanceof Error ? error.message : `${error}`;
    this.element.classList.toggle("pointing", /^ *\^/m.test(words));
    this.element.replaceChildren(...(words ? prose(words) : []));
  }
}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof Error && error.name === "AbortError";
}

/** @template {Control} C */
export class Field {
  #message = new Message();
  #help = html("p", { class: "help" });

  /**
   * @param {string} label
   * @param {C} control
   * @param {string} help
   */
  constructor(label, control, help = "") {
    const id = `field-${++fields}`;
    this.control = control;
    this.label = html("label", { for: id }, label);
    control.id = id;
    this.#help.id = `${id}-help`;
    this.#message.element.id = `${id}-message`;
    control.setAttribute("aria-describedby", `${id}-message ${id}-help`);
    control.addEventListener("input", () => this.say());
    const isSwitch = control.type === "checkbox";
    this.element = html("div", { class: isSwitch ? "field switch" : "field" });
    this.element.append(this.label, control, this.#message.element, this.#help);
    this.help(help);
  }

  /** What is typed or chosen. A checkbox gives `true` or nothing. */
  get value() {
    const { control } = this;
    if (control instanceof HTMLInputElement && control.type === "checkbox") {
      return control.checked ? "true" : "";
    }
    return control instanceof HTMLTextAreaElement ? control.value : control.value.trim();
  }

  set value(value) {
    const { control } = this;
    if (control instanceof HTMLInputElement && control.type === "checkbox") {
      control.checked = value === "true";
    } else {
      control.value = value;
    }
  }

  /** @param {string} text */
  help(text) {
    this.#help.replaceChildren(...(text ? prose(text) : []));
  }

  /** @param {unknown} error Nothing clears it, and so does typing. */
  say(error = "") {
    if (isAbort(error)) return;
    this.#message.say(error);
    this.control.ariaInvalid = error ? "true" : null;
    if (error) this.element.closest("details")?.setAttribute("open", "");
  }
}

const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/**
 * @param {string} label
 * @param {{value?: string, placeholder?: string, help?: string}} options
 */
export function textField(label, { value = "", placeholder = "", help = "" } = {}) {
  const input = html("input", { type: "text", value, placeholder, ...VERBATIM });
  return new Field(label, input, help);
}

/**
 * For text that is pasted, and may have several lines.
 * @param {string} label
 * @param {{value?: string, placeholder?: string, help?: string, rows?: number}} options
 */
export function areaField(label, { value = "", placeholder = "", help = "", rows = 2 } = {}) {
  return new Field(label, html("textarea", { rows, placeholder, ...VERBATIM }, value), help);
}

/** @typedef {(string | [value: string, text: string])[]} Choices */

/**
 * @param {string} label
 * @param {Choices} choices
 * @param {{value?: string, help?: string}} options
 */
export function menuField(label, choices, { value = "", help = "" } = {}) {
  const field = new Field(label, html("select"), help);
  offer(field.control, choices, value);
  return field;
}

/**
 * @param {string} label
 * @param {{value?: string, help?: string}} options
 */
export function switchField(label, { value = "", help = "" } = {}) {
  const field = new Field(label, html("input", { type: "checkbox" }), help);
  field.value = value;
  return field;
}

/**
 * Replaces a menu's choices. `value` stays chosen if it is among them.
 * @param {HTMLSelectElement} menu
 * @param {Choices} choices
 */
export function offer(menu, choices, value = menu.value) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  menu.replaceChildren(...pairs.map(([value, text]) => html("option", { value }, text)));
  if (pairs.some(([offered]) => offered === value)) menu.value = value;
}

/**
 * A form that Enter submits, and that never leaves the page.
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function form(action, ...children) {
  const element = html("form", { novalidate: "" }, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/** @param {string} name */
export function submitButton(name) {
  return html("button", { type: "submit", class: "primary" }, name);
}

/**
 * Puts an error beside the field whose flag it names, as `--depth` does, or else at `otherwise`.
 * @param {unknown} error
 * @param {Record<string, {say(error: unknown): void}>} byFlag
 * @param {{say(error: unknown): void}} otherwise
 */
export function blame(error, byFlag, otherwise) {
  const named = `${error}`.match(/--([a-z][a-z\d-]*)/)?.[1].replaceAll("-", "_") ?? "";
  (Object.hasOwn(byFlag, named) ? byFlag[named] : otherwise).say(error);
}

/** Half of what a request may hold, which leaves room for the escapes of JSON. */
const MOST_FILE_BYTES = 512 << 10;

/**
 * Takes a file, and hands over its text.
 * @param {string} label
 * @param {(text: string) => void} action
 */
export function fileField(label, action) {
  const field = new Field(label, html("input", { type: "file" }));
  // Unlike `file.text()`, this heeds a byte order mark.
  const reader = new FileReader();
  reader.addEventListener("load", () => action(`${reader.result}`));
  reader.addEventListener("error", () => field.say(reader.error));
  field.control.addEventListener("change", () => {
    const [file] = field.control.files ?? [];
    if (file?.size > MOST_FILE_BYTES) field.say("A file may have at most 512 KiB here.");
    else if (file) reader.readAsText(file);
    field.control.value = "";
  });
  return field;
}
