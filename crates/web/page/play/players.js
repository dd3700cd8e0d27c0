// Who plays a side: the fields that choose a player, and the line that shows one beside the board.

import { pieceImage } from "../board/figures.js";
import { html } from "../shell/dom.js";
import { menuField, offer, textField } from "../shell/fields.js";

const LEVELS = 10;

/** @param {string} player As the command line names it. */
export function playerName(player) {
  return player === "human" ? "Person" : player.replace(/^level:/, "Level ");
}

/** A menu of players, and for an algorithm, its settings. */
export class PlayerFields {
  menu = menuField("", []);
  settings = textField("Its settings", { placeholder: "Such as depth=4" });
  element = html("div", { class: "stack" }, this.menu.element, this.settings.element);
  /** @type {string[]} */
  #algorithms = [];

  constructor() {
    this.menu.control.addEventListener("change", () => {
      this.value = this.menu.value;
    });
  }

  /**
   * @param {import("../shell/picker.js").Game} game
   * @param {number} side
   */
  offer({ players, algorithms }, side) {
    const name = players[side] ?? "";
    this.element.hidden = !name;
    this.menu.label.textContent = name.charAt(0).toUpperCase() + name.slice(1);
    this.settings.label.textContent = `Settings for ${name}`;
    this.#algorithms = algorithms;
    const count = algorithms.includes("engine") ? LEVELS : 0;
    const levels = Array.from({ length: count }, (_, at) => `level:${at + 1}`);
    /** @type {Record<string, string>} */
    const remarks = { "level:1": ", gentle", [`level:${LEVELS}`]: ", full strength" };
    /** @type {[string, string][]} */
    const choices = ["human", ...levels].map((it) => [it, playerName(it) + (remarks[it] ?? "")]);
    offer(this.menu.control, choices);
    const options = ["random", ...algorithms].map((name) => html("option", {}, name));
    this.menu.control.append(html("optgroup", { label: "Algorithms" }, ...options));
    const opponent = levels[2] ?? algorithms.find((name) => name === "deepening") ?? "random";
    this.value = side ? opponent : "human";
  }

  /** The player, as the command line names it. */
  get value() {
    const { menu, settings } = this;
    return this.element.hidden ? "" : menu.value + (settings.value && `:${settings.value}`);
  }

  set value(player) {
    const [name, ...rest] = player.split(":");
    const isAlgorithm = this.#algorithms.includes(name);
    this.menu.value = isAlgorithm ? name : player;
    this.settings.value = isAlgorithm ? rest.join(":") : "";
    this.settings.element.hidden = !isAlgorithm;
    this.say();
  }

  /** @param {unknown} error */
  say(error = "") {
    this.menu.say(this.settings.value ? "" : error);
    this.settings.say(this.settings.value ? error : "");
  }
}

/** A side's name and player, what it has captured, and its clock. */
export class SideLine {
  #who = html("div", { class: "who" });
  #clock = html("div", { class: "clock", role: "timer" });
  element = html("div", { class: "side-line" }, this.#who, this.#clock);

  /**
   * @param {import("../board/types.js").Side} side
   * @param {boolean} isToMove
   */
  show({ name, player, emblem, captured, lead, seconds }, isToMove) {
    this.element.classList.toggle("to-move", isToMove);
    const tray = html("span", { class: "tray" }, ...captured.map(pieceImage));
    if (captured.length) tray.prepend(html("span", { class: "spoken" }, "has captured"));
    this.#who.replaceChildren(
      ...(emblem
        ? [html("span", { class: "emblem", "aria-hidden": "true" }, pieceImage(emblem))]
        : []),
      html("strong", {}, name),
      html("span", { class: "help" }, playerName(player)),
      html("span", { class: "spoken" }, isToMove ? "to move" : ""),
      tray,
      html("span", { class: "help" }, lead ? `+${lead}` : ""),
    );
    this.#clock.ariaLabel = `${name}'s clock`;
    this.#clock.hidden = seconds === null;
  }

  /** `2:58`, and with tenths when it is nearly over. @param {number} seconds */
  showTime(seconds) {
    const rest = `${Math.floor(seconds % 60)}`.padStart(2, "0");
    const tenths = seconds < 10 ? `.${Math.floor(seconds * 10) % 10}` : "";
    this.#clock.textContent = `${Math.floor(seconds / 60)}:${rest}${tenths}`;
    this.#clock.classList.toggle("low", seconds < 10);
  }
}
