// Picks a game and a position in it, from what the registry lists.

import { ask } from "../transport.js";
import { html, prose } from "./dom.js";
import { areaField, menuField, offer, switchField, textField } from "./fields.js";

/**
 * @typedef {{name: string, about: string}} Entry
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {string} about
 * @property {string[]} players
 * @property {string[]} algorithms
 * @property {Entry[]} evaluations
 * @property {Entry[]} heuristics Only a puzzle whose answer is a shortest path has any.
 * @property {("variant" | "position" | "to_move")[]} inputs
 * @property {(Entry & {value: string | null})[]} options
 *
 * @typedef {{games: Game[], algorithms: (Entry & {exact: boolean})[]}} Catalogue
 * @typedef {import("./fields.js").Field<import("./fields.js").Control>} AnyField
 */

/** @type {Catalogue | undefined} */
let known;

/** The answer of `list`. @returns {Promise<Catalogue>} */
export async function catalogue() {
  known ??= /** @type {Catalogue} */ (await ask("list", {}));
  return known;
}

/**
 * The flags of an address as a request has them: a switch is `true`, and nothing is empty.
 * @param {Record<string, string>} flags
 * @returns {Record<string, string | boolean>}
 */
export function asRequest(flags) {
  const given = Object.entries(flags).filter(([, value]) => value.trim());
  return Object.fromEntries(given.map(([name, value]) => [name, value === "true" || value]));
}

/** The fields for `game`, `position`, `to_move`, `moves` and the game's own options. */
export class GamePicker {
  variant = textField("Size or variant", { placeholder: "The usual" });
  position = areaField("Position", { placeholder: "The usual start" });
  toMove = menuField("To move", []);
  moves = textField("Moves from there");
  /** @type {Record<string, AnyField>} */
  #options = {};
  #optionBox = html("div", { class: "stack" });

  /**
   * @param {Game[]} games
   * @param {Record<string, string>} flags What the fields begin with.
   * @param {(game: Game) => void} onGame Is called when another game is chosen.
   */
  constructor(games, flags, onGame = () => {}) {
    this.games = games;
    const names = games.map(({ name }) => name);
    this.name = menuField("Game", names);
    /** The fields beyond the game and its variant. */
    this.more = html("details", {}, html("summary", {}, "Start from a position"));
    const start = [this.position, this.toMove, this.moves].map((field) => field.element);
    this.more.append(html("div", { class: "stack" }, ...start, this.#optionBox));
    this.about = html("p", { class: "help" });
    const row = html("div", { class: "row" }, this.name.element, this.variant.element);
    this.element = html("div", { class: "stack picker" }, row, this.about, this.more);
    this.fill(flags);
    this.name.control.addEventListener("change", () => {
      this.fill({ game: this.name.value });
      onGame(this.game);
    });
  }

  get game() {
    return this.games.find(({ name }) => name === this.name.value) ?? this.games[0];
  }

  /** @param {Record<string, string>} flags */
  fill(flags) {
    const [name, ...variant] = (flags.game ?? "").split(":");
    this.name.value = this.games.some((game) => game.name === name) ? name : this.games[0].name;
    const { about, inputs, players, options } = this.game;
    this.about.replaceChildren(...prose(about));
    this.variant.element.hidden = !inputs.includes("variant");
    this.position.element.hidden = !inputs.includes("position");
    this.toMove.element.hidden = !inputs.includes("to_move");
    const sides = players.map((side, at) => [["first", "second"][at], side]);
    const choices = /** @type {[string, string][]} */ ([["", "As usual"], ...sides]);
    offer(this.toMove.control, choices, flags.to_move ?? "");
    this.variant.value = variant.join(":");
    this.position.value = flags.position ?? "";
    this.moves.value = flags.moves ?? "";
    this.#options = {};
    for (const { name, about, value } of options) {
      const key = name.replaceAll("-", "_");
      const settings = { value: flags[key] ?? "", help: about, placeholder: value ?? "" };
      this.#options[key] = (value ? textField : switchField)(name, settings);
    }
    this.#optionBox.replaceChildren(...Object.values(this.#options).map((field) => field.element));
    for (const [field] of this.#steps()) field.say();
    if (Object.keys(this.flags).length > 1) this.more.open = true;
  }

  /** What is filled in, for an address, or through `asRequest` for a request. */
  get flags() {
    /** @type {Record<string, string>} */
    const all = Object.assign({}, ...this.#steps().map(([, flags]) => flags));
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value.trim()));
  }

  /**
   * Finds the field that is at fault, by setting the game up a field at a time, and puts the
   * program's message beside it.
   * @returns {Promise<boolean>} Whether all is well.
   */
  async check() {
    const failure = (/** @type {Record<string, string>} */ flags) =>
      ask("board", asRequest(flags)).then(
        () => null,
        (/** @type {Error} */ error) => error,
      );
    for (const [field] of this.#steps()) field.say();
    const error = await failure(this.flags);
    if (!error) return true;
    const flags = {};
    for (const [field, more] of this.#steps()) {
      Object.assign(flags, more);
      if (field.value && (await failure(flags))?.message === error.message) {
        field.say(error);
        return false;
      }
    }
    (this.position.element.hidden ? this.name : this.position).say(error);
    return false;
  }

  /** @returns {[AnyField, Record<string, string>][]} */
  #steps() {
    const { variant, position, toMove, moves } = this;
    const game = this.name.value + (variant.value && `:${variant.value}`);
    /** @type {[AnyField, Record<string, string>][]} */
    const options = Object.entries(this.#options).map(([key, field]) => [
      field,
      { [key]: field.value },
    ]);
    return [
      [variant, { game }],
      [position, { position: position.value, to_move: toMove.value }],
      [toMove, {}],
      ...options,
      [moves, { moves: moves.value }],
    ];
  }
}
