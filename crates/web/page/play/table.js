// What a game in progress looks like: the board, the two sides, the moves and the buttons.

import { Hand } from "../board/hand.js";
import { ICONS, MoveList, typingBox, withActions } from "../board/moves.js";
import { button, download, enable, html, icon, prose, shortcuts } from "../shell/dom.js";
import { Message } from "../shell/fields.js";
import { address } from "../shell/router.js";
import { SideLine } from "./players.js";
import { ReviewPanel } from "./review.js";

/** @typedef {import("../board/types.js").State} State */

const ACTIONS = ["undo", "redo", "hint", "claim", "draw", "resign", "review"];

/** Warnings about a game that is about to be opened. @type {string[]} */
export const notices = [];

export class Table {
  sides = [new SideLine(), new SideLine()];
  message = new Message();
  #title = html("h1", { class: "spoken" });
  #status = html("div", { class: "status", role: "status" });
  #hint = html("div", { class: "advice", role: "status" });
  #warnings = html("div", { class: "stack" });
  #explore = html("a", { class: "button" }, "Explore");
  #again = html("a", { class: "button primary" }, "Play again");
  #another = html("a", { class: "button" }, "New game");
  #said = "";

  /**
   * @param {import("./game.js").Game} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.game = game;
    this.hand = new Hand({
      onMove: ({ code }) => game.change({ code }),
      onMiss: (squares) => game.change({ squares }),
      onIdle: () => game.browse(Infinity),
    });
    this.list = new MoveList(
      signal,
      (ply) => game.browse(ply),
      () => game.flip(),
    );
    this.review = new ReviewPanel((ply) => this.list.jump(ply));
    /** @param {string} name @param {string} action */
    const act = (name, action, drawing = "") => {
      const control = button(name, () => game.act(action));
      if (drawing) control.prepend(icon(drawing));
      return control;
    };
    /** Always there, but greyed out when they make no sense. */
    this.steady = {
      undo: act("Undo", "undo", ICONS.undo),
      redo: act("Redo", "redo", ICONS.redo),
      hint: act("Hint", "hint", ICONS.hint),
    };
    /** There only when they make sense. */
    this.rare = {
      claim: act("Claim a draw", "claim"),
      draw: act("Draw", "draw"),
      review: act("Review", "review"),
    };
    this.rare.draw.title = "Both players agree on a draw";
    this.resign = act("Resign", "resign");
    this.pause = button("", () => game.pause(!game.isPaused), { class: "primary" });
    const { undo, redo, hint } = this.steady;
    shortcuts(signal, { u: () => undo.click(), r: () => redo.click(), h: () => hint.click() });

    this.typing = typingBox("Type a move", async (text) => {
      const word = text.toLowerCase();
      if (ACTIONS.includes(word)) return game.act(word);
      return Boolean(text) && game.change({ move: text });
    });
    const save = button("Save", () => {
      const { start, extension, saved } = game.state;
      download(`${start.game.replace(/\W+/g, "-")}.${extension}`, saved);
    });
    const row = (/** @type {HTMLElement[]} */ ...controls) =>
      html("div", { class: "actions" }, ...controls);
    const news = [this.#status, this.hand.beside, this.message.element, this.#hint, this.#warnings];
    const controls = html(
      "div",
      { class: "controls" },
      row(this.pause, this.#again, this.rare.review, this.rare.claim),
      row(undo, redo, hint),
      this.typing.element,
      row(this.resign, this.rare.draw, save, this.#explore, this.#another),
    );
    controls.lastElementChild?.classList.add("quiet");
    const panel = html("div", { class: "panel card" }, this.list.element);
    panel.append(html("div", { class: "news stack" }, ...news, game.work.element));
    panel.append(this.review.element, controls);
    const lines = this.sides.map((side) => side.element);
    this.element = html("div", { class: "table" }, this.#title, this.hand.element, ...lines, panel);
    for (const words of notices.splice(0)) this.warn(words);
  }

  /** @param {string} words */
  warn(words) {
    this.#warnings.append(html("p", { class: "warning" }, ...prose(words)));
  }

  clearWarnings() {
    this.#warnings.replaceChildren();
  }

  /**
   * @param {State} state
   * @param {Record<string, string>} flags Those of the game's address.
   * @param {boolean} isFlipped
   */
  show(state, flags, isFlipped) {
    const { sides, mover, can, view, ply, history, hint, start } = state;
    const isAtEnd = ply === history.length;
    this.#title.textContent = `A game of ${start.game}`;
    this.hand.show(view, isAtEnd && mover !== null && !can.includes("think"));
    const { review } = this.game;
    this.review.show(review, state);
    this.list.show(
      state,
      review?.moves.map(({ fault }) => fault),
    );
    const near = sides.length > 1 && isFlipped && can.includes("flip") ? 1 : 0;
    for (const [at, line] of this.sides.entries()) {
      line.element.hidden = !sides[at];
      line.element.classList.toggle("near", at === near);
      if (sides[at]) line.show(sides[at], mover === at);
    }

    for (const [action, control] of Object.entries(this.steady))
      enable(control, can.includes(action));
    for (const [action, control] of Object.entries(this.rare))
      control.hidden = !can.includes(action);
    if (review && document.activeElement === this.rare.review) this.review.element.focus();
    this.rare.review.hidden ||= Boolean(review);
    enable(this.resign, can.includes("resign"));
    const isWatched = sides.every((side) => !side.is_human);
    // After the game, a review takes the room of what can no longer be used.
    const isReviewed = Boolean(review) && mover === null;
    this.#status.classList.toggle("spoken", isReviewed);
    this.typing.element.hidden = isWatched || isReviewed;
    this.resign.hidden = isWatched || isReviewed;
    for (const [action, control] of Object.entries(this.steady))
      control.hidden = isWatched || (isReviewed && !can.includes(action));
    this.showPause();
    const { first, second, clock } = flags;
    this.#again.hidden = mover !== null;
    this.#again.href = address("play", { ...start, first, second, clock });
    this.#another.href = address("play", { game: start.game, clock });
    const seen = { moves: flags.moves, ply: isAtEnd ? null : ply, flipped: isFlipped };
    this.#explore.href = address("explore", { ...start, ...seen });

    this.#tell(state);
    this.hand.suggest(hint?.code);
    const advice = hint
      ? [html("strong", {}, `Try ${hint.name}. `), ...this.#words(hint.reason)]
      : [];
    this.#hint.replaceChildren(...advice);
  }

  showPause() {
    const { state, isPaused } = this.game;
    const isWatched = state.sides.every((side) => !side.is_human);
    this.pause.hidden = !state.can.includes("think") || !(isPaused || isWatched);
    this.pause.textContent = isPaused ? "Go on" : "Pause";
  }

  /** @param {State} state */
  #tell({ last_move, news, mover, sides, ply, history }) {
    const isAtEnd = ply === history.length;
    const name = mover === null ? "" : sides[mover].name;
    const turn = isAtEnd ? name && `${name} to move.` : "An earlier position.";
    const lead = mover === null && isAtEnd ? (news ?? "") : turn;
    const rest = [last_move, lead !== news && news].filter(Boolean).join(" ");
    // A screen reader would say the same words again.
    if (this.#said === lead + rest) return;
    this.#said = lead + rest;
    this.#status.replaceChildren(
      html("p", { class: "help" }, ...this.#words(rest)),
      html("p", { class: mover === null ? "lead ending" : "lead" }, ...this.#words(lead)),
    );
  }

  /** @param {string} text */
  #words(text) {
    const act = (/** @type {string} */ word) => () => this.game.act(word);
    return withActions(text, (word) => (ACTIONS.includes(word) ? act(word) : undefined));
  }
}
