// The fields that Trace and Compare share: what to search, and by which conventions.

import { html } from "../shell/dom.js";
import {
  blame,
  form,
  Message,
  menuField,
  offer,
  submitButton,
  switchField,
  textField,
} from "../shell/fields.js";
import { asRequest, GamePicker } from "../shell/picker.js";
import { TYPED } from "./examples.js";

/** @import { AnyField, Game } from "../shell/picker.js" */
/** @typedef {Record<string, string>} Flags */

/** In an address, this tells an empty depth from one that is left to the screen. */
const TO_THE_END = "end";
const TYPING_MS = 350;

/**
 * A menu whose first choice is the program's default, and so is no flag.
 * @param {string} label
 * @param {string} usual
 * @param {Flags} others
 */
function choice(label, usual, others) {
  return menuField(label, [["", usual], ...Object.entries(others)]);
}

/** By flag. @returns {Record<string, AnyField>} */
function conventions() {
  return {
    root: choice("The root is", "MAX", { min: "MIN" }),
    direction: choice("Begin at the", "left", { right: "right" }),
    cut: choice("Cut when", "value ≥ β", { gt: "value > β" }),
    fail: choice("Fail", "soft", { hard: "hard" }),
    update: choice("Update α and β", "after the test", { first: "before it" }),
    order: choice("Order of moves", "as given", { best: "best first", worst: "worst first" }),
    goal: choice("Goal", "as usual", { outcome: "any win", fastest: "the fastest win" }),
    quiescence: choice("Quiescence", "as usual", { on: "on", off: "off" }),
    playouts: textField("Playouts of mcts", { placeholder: "10000" }),
    exploration: textField("Its exploration c", { placeholder: "as usual" }),
    seed: textField("Seed", { placeholder: "0" }),
    aspiration: choice("Aspiration", "on", { off: "off" }),
    symmetry: switchField("Skip mirror images"),
  };
}

export class SearchForm {
  depth = textField("Depth", { placeholder: "To the end" });
  evaluation = menuField("Evaluation", []);
  examples = menuField("Example", []);
  message = new Message();
  #conventions = conventions();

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
    const fields = Object.values(this.#conventions).map((field) => field.element);
    this.settings = html("div", { class: "row" }, ...fields);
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
    const typed = TYPED[game.name];
    const examples = Object.entries(typed?.examples ?? {});
    const isBare = Object.keys(picker.flags).length === 1;
    const flags = isBare ? { ...examples[0]?.[1], ...given } : given;
    picker.fill(flags);

    const { position, more } = picker;
    (typed ? more : picker.toMove.element).before(position.element);
    position.label.textContent = typed?.label ?? "Position";
    position.control.rows = typed ? 3 : 2;
    position.control.placeholder = typed ? "" : "The usual start";
    position.help(typed?.help ?? "");
    picker.about.hidden = Boolean(typed);
    if (typed) more.open = Object.keys(picker.flags).some((key) => !/^(game|position)$/.test(key));
    /** @type {Element} */ (more.firstElementChild).textContent = typed
      ? "More options"
      : "Start from a position";
    const shown = examples.find(([, example]) => example.position === flags.position)?.[0];
    offer(
      this.examples.control,
      [["", "Your own"], ...examples.map(([name]) => name)],
      shown ?? "",
    );
    this.examples.control.options[0].disabled = true;
    this.examples.element.hidden = !typed;

    const evaluations = game.evaluations.map(({ name }) => name);
    offer(this.evaluation.control, [["", "As usual"], ...evaluations], flags.eval ?? "");
    this.evaluation.element.hidden = evaluations.length < 2;
    const depth = flags.depth ?? (typed ? "" : this.screen.depth);
    this.depth.value = depth === TO_THE_END ? "" : depth;
    for (const [flag, field] of Object.entries(this.#conventions)) field.value = flags[flag] ?? "";
    if (Object.keys(this.#conventions).some((flag) => flags[flag])) this.more.open = true;
    this.screen.onGame(game, flags);
  }

  /** @returns {Record<string, AnyField>} */
  get #fields() {
    return { depth: this.depth, eval: this.evaluation, ...this.#conventions };
  }

  /** @returns {Flags} */
  get flags() {
    const values = Object.entries(this.#fields).map(([flag, field]) => [flag, field.value]);
    const flags = { ...this.picker.flags, ...Object.fromEntries(values) };
    return { ...flags, depth: flags.depth || (flags.game in TYPED ? "" : TO_THE_END) };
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
