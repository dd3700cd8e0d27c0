// Turns pointing into moves. The program lists each legal move with the cells that make it, so this
// only narrows that list; what fits none of them goes back to the program to be explained.

import { button, html } from "../shell/dom.js";
import { Board } from "./board.js";
import { pieceImage } from "./figures.js";

/**
 * @typedef {import("./types.js").Move} Move
 * @typedef {import("./types.js").View} View
 * @typedef {{line: string[], label: string, words: string, outcome: string}} Value
 *
 * @typedef {object} Listeners
 * @property {(move: Move) => void} onMove
 * @property {(squares: string[]) => void} onMiss
 * @property {() => void} [onIdle] Is called for a click while no move can be made.
 */

/** With more moves than these, nearly every free cell is one, and dots would only clutter. */
const MOST_DOTS = 40;
/** With so few, as when a capture is compulsory, the pieces that can move are lit too. */
const FEW_MOVES = 4;

export class Hand {
  board = new Board(this);
  #text = html("pre", { class: "boardless", tabindex: 0 });
  #buttons = html("div", { class: "move-buttons" });
  element = html("div", { class: "stage" }, this.board.element, this.#text);
  /** A place in the panel for those buttons, since a board leaves no room below it. */
  beside = html("div", { class: "stack" });
  /** @type {View} */
  #view = { board: null, moves: [], pieces: [], to_move: "", text: "" };
  /** Those that may be made now. @type {Move[]} */
  #moves = [];
  /** The cells that have been pointed at. @type {string[]} */
  #path = [];
  /** The best first. @type {Value[]} */
  #values = [];
  /** @type {HTMLElement | null} */
  #choice = null;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.listeners = listeners;
    this.board.element.hidden = true;
    this.#text.hidden = true;
  }

  /**
   * @param {View} view
   * @param {boolean} isLive Whether its moves may be made.
   */
  show(view, isLive = true) {
    const falling = this.#view.moves.filter(({ steps }) => steps[0]?.length > 1);
    this.#view = view;
    this.#moves = isLive ? view.moves : [];
    this.#values = [];
    this.board.element.hidden = !view.board;
    this.#text.hidden = Boolean(view.board);
    this.#text.textContent = view.board ? "" : view.text;
    if (view.board) {
      this.board.show(
        view.board,
        falling.map(({ at }) => at ?? ""),
      );
    }
    const hadFocus = this.#buttons.contains(document.activeElement);
    const buttons = this.#moves.filter(({ steps }) => !steps.length);
    this.#buttons.replaceChildren(
      ...buttons.map((move) => button(move.name, () => this.#make(move), { class: "primary" })),
    );
    if (buttons.length) (view.board ? this.beside : this.element).append(this.#buttons);
    else this.#buttons.remove();
    if (hadFocus) (this.#buttons.querySelector("button") ?? this.board).focus();
    this.cancel();
  }

  /** Writes each move's value on the board. @param {Value[]} values */
  value(values) {
    this.#values = values;
    this.#light();
  }

  /** Draws an arrow for a move. @param {string | undefined} code */
  suggest(code) {
    const move = this.#view.moves.find((move) => move.code === code);
    const before = move?.steps.slice(0, -1).map(([id]) => id) ?? [];
    this.board.arrow(move?.at ? [...before, move.at] : []);
  }

  /** Forgets a move that has been begun, or that has been refused. */
  cancel() {
    if (this.#choice?.contains(document.activeElement)) this.board.focus();
    this.#choice?.remove();
    this.#choice = null;
    this.#path = [];
    this.board.figures.putBack();
    this.#light();
  }

  /** @param {string} id */
  point(id) {
    if (!this.#moves.length) return this.listeners.onIdle?.();
    // The picture may show a piece as chosen already, with the squares that it can reach.
    const shown = this.#view.board?.cells.find(({ mark }) => mark === "chosen")?.id;
    if (shown && !this.#path.length && !this.#isOwn(id)) this.#path = [shown];
    if (this.#advance(id)) return;
    const path = this.#path;
    this.cancel();
    if (path.includes(id) || (path.length && this.#isOwn(id) && this.#advance(id))) return;
    if (this.#isOwn(id)) {
      this.#path = [id];
      this.#light();
    } else if (path.length || !this.#travels || this.board.cell(id)?.figure) {
      this.listeners.onMiss([...path, id]);
    }
  }

  /** @param {string} id */
  canLift(id) {
    const begins = () => this.#moves.some(({ steps }) => steps[0]?.join() === id);
    const isHeld = id === this.#path.at(-1);
    return isHeld || this.#isOwn(id) || (Boolean(this.board.cell(id)?.figure) && begins());
  }

  /** @param {string} id */
  lift(id) {
    if (id === this.#path.at(-1)) return this.#path[0];
    this.cancel();
    if (this.#travels) this.#path = [id];
    this.#light();
    return id;
  }

  /** @param {string} from @param {string | null} to */
  drop(from, to) {
    const path = this.#path;
    if (!to || !path.length) {
      this.cancel();
      // A figure whose move takes one click has only one place to go.
      if (to && !this.#travels) this.point(from);
      return;
    }
    this.board.figures.carry(path[0], this.board.figures.place(to));
    if (to === from || this.#advance(to)) return;
    this.#path = [];
    this.#light();
    this.listeners.onMiss([...path, to]);
  }

  /** @param {string | null} id */
  hover(id) {
    const move = this.#moves.find(({ steps }) => id && steps.length === 1 && steps[0].includes(id));
    const piece = this.#view.pieces[move?.piece ?? -1];
    const isFree = move?.at && piece && !this.board.cell(move.at)?.figure;
    this.board.figures.haunt(isFree ? { id: move.at ?? "", source: piece.picture } : null);
  }

  /** Whether pieces go from one cell to another. */
  get #travels() {
    return this.#moves.some(({ steps }) => steps.length > 1);
  }

  /** @param {string} id */
  #isOwn(id) {
    return this.#travels && this.board.cell(id)?.owner === this.#view.to_move;
  }

  /** The moves that begin with the path. */
  get #candidates() {
    return this.#moves.filter(({ steps }) => this.#path.every((id, at) => steps[at]?.includes(id)));
  }

  /**
   * Goes on to a cell, if a move does. Of several hops it is enough to point at the last.
   * @param {string} id
   */
  #advance(id) {
    const depth = this.#path.length;
    const next = this.#candidates.filter(({ steps }) => steps[depth]?.includes(id));
    const ends = this.#candidates.filter(({ at }) => depth && at === id && id !== this.#path[0]);
    const moves = next.length ? next : ends;
    if (!moves.length) return false;
    if (next.length && next.every(({ steps }) => steps.length > depth + 1)) {
      this.#path.push(id);
      if (depth) this.board.figures.carry(this.#path[0], this.board.figures.place(id));
      this.#light();
    } else if (moves.length === 1) {
      this.#make(moves[0]);
    } else {
      this.#choose(moves);
    }
    return true;
  }

  /** @param {Move} move */
  #make(move) {
    const isDropped = this.board.figures.isCarrying;
    const [from] = this.#path;
    this.cancel();
    if (isDropped && move.at) this.board.figures.carry(from, this.board.figures.place(move.at));
    // Until the answer comes, a second click makes no second move.
    this.#moves = [];
    this.#light();
    this.listeners.onMove(move);
  }

  /** Asks which of several moves is meant, as for a promotion. @param {Move[]} moves */
  #choose(moves) {
    const differ = new Set(moves.map(({ piece }) => piece)).size === moves.length;
    const buttons = moves.map((move) => {
      const piece = differ && this.#view.pieces[move.piece ?? -1];
      const face = piece ? pieceImage(piece) : move.name;
      return button(face, () => this.#make(move), { title: move.name });
    });
    const choice = html("div", { class: "choice", role: "group", "aria-label": "Which move?" });
    choice.append(...buttons);
    choice.addEventListener("click", ({ target }) => target === choice && this.cancel());
    choice.addEventListener("keydown", ({ key }) => key === "Escape" && this.cancel());
    this.#choice = choice;
    this.board.squares.append(choice);
    buttons[0].focus({ preventScroll: true });
  }

  /** Lights where one can point next, with the value of the best move that way. */
  #light() {
    /** @type {Map<string, import("./board.js").Accent>} */
    const accents = new Map();
    const [depth, candidates] = [this.#path.length, this.#candidates];
    const next = (/** @type {Move} */ { steps, at }) =>
      steps.length === depth + 1 ? at : steps[depth]?.[0];
    for (const move of candidates) {
      const isStart = !depth && move.steps.length > 1;
      const kind = candidates.length > (isStart ? FEW_MOVES : MOST_DOTS) ? "open" : "open target";
      const words = isStart ? "can move" : `plays ${move.name}`;
      for (const id of move.steps[depth] ?? []) accents.set(id, { kind: "open", words });
      accents.set(next(move) ?? "", { kind, words });
    }
    for (const { line, label, words, outcome } of this.#values) {
      const move = candidates.find(({ code }) => code === line[0]);
      const accent = move && accents.get(next(move) ?? "");
      if (!accent || accent.badge || label === "?") continue;
      const badge = { text: label, kind: outcome };
      Object.assign(accent, { kind: "open", badge, words: `${label}: ${move.name} ${words}` });
    }
    for (const id of this.#path) accents.set(id, { kind: "chosen" });
    this.board.accent(accents);
    this.hover(null);
  }
}
