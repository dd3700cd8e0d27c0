// The user's taste. The program reads and writes it, as the text of its own settings file.

import { ask } from "../transport.js";
import { dialog, html, tool } from "./dom.js";
import { Message, menuField } from "./fields.js";
import { read, write } from "./storage.js";

const SLIDERS = "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6";
/** The settings that matter here. The others are for a terminal. */
const LABELS = { board: "Board colours", language: "Piece letters" };
/** @type {[string, string][]} */
const THEMES = [
  ["", "As the system"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** The flag that a request for a board carries. */
export function look() {
  return { settings: read("settings") ?? "" };
}

/**
 * Calls `action` whenever a setting changes, while a screen is open.
 * @param {AbortSignal} signal
 * @param {() => void} action
 */
export function onSettings(signal, action) {
  addEventListener("settings", action, { signal });
}

export function settingsButton() {
  document.documentElement.dataset.theme = read("theme.1") ?? "";
  return tool("Settings", SLIDERS, showSettings);
}

async function showSettings() {
  const theme = menuField("Theme", THEMES, { value: read("theme.1") ?? "" });
  theme.control.addEventListener("change", () => {
    write("theme.1", theme.value);
    document.documentElement.dataset.theme = theme.value;
  });
  const message = new Message();
  const fields = html("div", { class: "stack" }, theme.element, message.element);
  dialog("Settings", fields);
  try {
    const { settings } = await ask("settings", look(), { onWarning: (text) => message.say(text) });
    for (const [key, label] of Object.entries(LABELS)) {
      fields.append(settingField(key, label, settings[key]));
    }
  } catch (error) {
    message.say(error);
  }
}

/**
 * @param {string} key
 * @param {string} label
 * @param {{value: string, choices: [string, string][]}} setting
 */
function settingField(key, label, { value, choices }) {
  const field = menuField(label, choices, { value });
  field.control.addEventListener("change", async () => {
    try {
      write("settings", (await ask("settings", { ...look(), key, value: field.value })).text);
      dispatchEvent(new Event("settings"));
    } catch (error) {
      field.say(error);
    }
  });
  return field.element;
}
