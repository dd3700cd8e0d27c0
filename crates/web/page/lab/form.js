// The fields that Trace and Compare share: what to search, and by which conventions.

import { html } from "../shell/dom.js";
import {
  blame,
  form,
  Message,
  menuField,
  offer,
  submitButton,
  textField,
} from "../shell/fields.js";
import { asRequest, GamePicker } from "../shell/picker.js";
import { gameConventions, pathConventions } from "./conventions.js";
import { TYPED } from "./examples.js";

/** @import { AnyField, Game } from "../shell/picker.js" */
/** @typedef {Record<string, string>} Flags */

/** In an address, this tells an empty depth from one that is left to the screen. */
const TO_THE_END = "end";
const TYPING_MS = 350;

export class SearchForm {
  depth = textField("Depth", { placeholder: "To the end" });
  evaluation = menuField("Evaluation", []);
  examples = menuField("Example", []);
  message = new Message();
  /** Whether the game is a puzzle whose answer is a shortest path. */
  hasPaths = false;
  /** @type {Record<string, AnyField>} */
  #conventions = {};
  #settings = html("div", { class: "row" });

  /**
   * @param {Game[]} games
   * @param {Flags} flags Those of the address.
   * @param {object} screen What the screen brings.
   * @param {string} screen.verb The name of its button.
   * @param {string} screen.depth Its depth for a game that is not typed in whole.
   * @param {(game: Game, flags: Flags) => void} screen.onGame Sets its own fields up.
   * @param {(isTyping: boolean) => Promise<void>} screen.run
   */
  constructor(games, flags, screen) {
    this.screen = screen;
    this.picker = new GamePicker(games, flags, (game) => this.load({ game: game.name }));
    this.examples.element.classList.add("wide-field");
    this.picker.variant.element.after(this.examples.element);
    this.examples.control.addEventListener("change", () => {
      const { name } = this.picker.game;
      this.load({ game: name, ...TYPED[name].examples[this.examples.value] });
    });
    this.submit = submitButton(screen.verb);
    this.settings = html("div", { class: "stack" }, this.#settings);
    this.more = html("details", {}, html("summary", {}, "Conventions"), this.settings);
    this.method = html("div", { class: "stack" });
    const submit = async () => {
      await screen.run(false);
      // On a small screen the result lies beneath the fields.
      this.element.parentElement
        ?.querySelector(":scope > :not(form, .stale)")
        ?.scrollIntoView({ block: "nearest" });
    };
    this.element = form(submit, this.picker.element, this.method);
    this.element.className = "card";
  }

  /**
   * Runs the screen whenever a menu changes, or the typing of a tree pauses.
   * @param {AbortSignal} signal
   */
  follow(signal) {
    let timer = 0;
    const run = (/** @type {boolean} */ isTyping) => {
      clearTimeout(timer);
      if (!signal.aborted) this.screen.run(isTyping);
    };
    this.element.addEventListener("submit", () => clearTimeout(timer));
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof Element && target.matches("select, [type=checkbox]")) run(false);
    });
    this.picker.position.control.addEventListener("input", () => {
      this.examples.value = "";
      clearTimeout(timer);
      timer = setTimeout(() => run(true), TYPING_MS);
    });
  }

  /** @param {Flags} given */
  load(given) {
    const { picker } = this;
    picker.fill(given);
    const { game } = picker;
    const [first] = Object.values(TYPED[game.name]?.examples ?? {});
    const flags = Object.keys(picker.flags).length === 1 ? { ...first, ...given } : given;
    picker.fill(flags);
    this.#loadPosition(flags);
    this.#loadMethod(game, flags);
    this.screen.onGame(game, flags);
  }

  /**
   * What is typed in whole comes out from among the picker's rarer fields.
   * @param {Flags} flags
   */
  #loadPosition(flags) {
    const { game, position, more, about, toMove } = this.picker;
    const typed = TYPED[game.name];
    (typed ? more : toMove.element).before(position.element);
    position.label.textContent = typed?.label ?? "Position";
    position.control.rows = typed?.rows ?? 2;
    position.control.placeholder = typed ? "" : "The usual start";
    position.help(typed?.help ?? "");
    about.hidden = Boolean(typed);
    const isRare = (/** @type {string} */ flag) => flag !== "game" && flag !== "position";
    if (typed) more.open = Object.keys(this.picker.flags).some(isRare);
    more.firstElementChild?.replaceChildren(typed ? "More options" : "Start from a position");

    const examples = Object.entries(typed?.examples ?? {});
    const shown = examples.find(([, example]) => example.position === flags.position)?.[0];
    offer(
      this.examples.control,
      [["", "Your own"], ...examples.map(([name]) => name)],
      shown ?? "",
    );
    this.examples.control.options[0].disabled = true;
    this.examples.element.hidden = !typed;
  }

  /**
   * @param {Game} game
   * @param {Flags} flags
   */
  #loadMethod(game, flags) {
    this.hasPaths = game.heuristics.length > 0;
    const names = [...game.evaluations, ...game.heuristics].map(({ name }) => name);
    offer(this.evaluation.control, [["", "As usual"], ...names], "");
    this.evaluation.label.textContent = this.hasPaths ? "Heuristic" : "Evaluation";
    this.evaluation.element.hidden = names.length < 2;
    this.#conventions = this.hasPaths ? pathConventions() : gameConventions();
    this.#settings.replaceChildren(...Object.values(this.#conventions).map((it) => it.element));
    for (const [flag, field] of Object.entries(this.#fields)) field.value = flags[flag] ?? "";
    const depth = flags.depth ?? this.#usualDepth;
    this.depth.value = depth === TO_THE_END ? "" : depth;
    if (Object.keys(this.#conventions).some((flag) => flags[flag])) this.more.open = true;
  }

  get #usualDepth() {
    return this.hasPaths || this.picker.game.name in TYPED ? "" : this.screen.depth;
  }

  /** @returns {Record<string, AnyField>} */
  get #fields() {
    const estimate = this.hasPaths ? "heuristic" : "eval";
    return { depth: this.depth, [estimate]: this.evaluation, ...this.#conventions };
  }

  /** @returns {Flags} */
  get flags() {
    const values = Object.entries(this.#fields).map(([flag, field]) => [flag, field.value]);
    const flags = { ...this.picker.flags, ...Object.fromEntries(values) };
    return { ...flags, depth: flags.depth || (this.#usualDepth && TO_THE_END) };
  }

  /** @param {Flags} own The screen's own flags. */
  request(own) {
    return asRequest({ ...this.flags, depth: this.depth.value, ...own });
  }

  /**
   * Puts the program's message beside the field at fault. With no error, clears all messages.
   * @param {unknown} error
   * @param {Record<string, {say(error?: unknown): void}>} own The screen's own fields, by flag.
   */
  async say(error, own) {
    const fields = { ...this.#fields, ...own };
    const { position, variant, moves } = this.picker;
    for (const field of [...Object.values(fields), position, variant, moves]) field.say();
    for (const field of this.picker.element.querySelectorAll("[aria-invalid]")) {
      field.dispatchEvent(new Event("input"));
    }
    this.message.say();
    if (error && (await this.picker.check())) blame(error, fields, this.message);
  }
}
