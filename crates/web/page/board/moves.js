// The list of moves, the buttons that step through it, and the box in which a move is typed.

import { button, enable, html, prose, shortcuts, tool } from "../shell/dom.js";
import { form, textField } from "../shell/fields.js";

export const ICONS = {
  first: "M6 5v14M18 6l-7 6l7 6",
  back: "M15 6l-7 6l7 6",
  forward: "M9 6l7 6l-7 6",
  last: "M18 5v14M6 6l7 6l-7 6",
  flip: "M8 20V5M4 9l4-4l4 4M16 4v15M12 15l4 4l4-4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4l-4 4M20 9H10a5 5 0 0 0 0 10h3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  restart: "M5 4v5h5M5 9a8 8 0 1 1-1 4",
};

export class MoveList {
  #list = html("ol", { class: "turns", "aria-label": "Moves", tabindex: -1 });
  #ply = 0;
  #length = 0;
  #steps;

  /**
   * @param {AbortSignal} signal
   * @param {(ply: number) => void} onJump
   * @param {() => void} onFlip
   */
  constructor(signal, onJump, onFlip) {
    /** @param {number} ply */
    this.jump = (ply) => {
      const next = Math.max(0, Math.min(this.#length, ply));
      if (next === this.#ply) return;
      this.#ply = next;
      onJump(next);
    };
    const keys = {
      Home: () => this.jump(0),
      ArrowLeft: () => this.jump(this.#ply - 1),
      ArrowRight: () => this.jump(this.#ply + 1),
      End: () => this.jump(this.#length),
    };
    this.flip = tool("Turn the board round", ICONS.flip, onFlip);
    shortcuts(signal, { ...keys, f: () => this.flip.hidden || onFlip() });
    this.#steps = [
      tool("To the start", ICONS.first, keys.Home),
      tool("One move back", ICONS.back, keys.ArrowLeft),
      tool("One move on", ICONS.forward, keys.ArrowRight),
      tool("To the last move", ICONS.last, keys.End),
    ];
    const bar = html("div", { class: "toolbar" }, this.flip, ...this.#steps);
    this.element = html("div", { class: "move-list" }, bar, this.#list);
  }

  /**
   * @param {import("./types.js").State} state
   * @param {({name: string, sign: string} | null)[]} faults Those of the moves, after a review.
   */
  show({ turns, ply, history, can }, faults = []) {
    [this.#ply, this.#length] = [ply, history.length];
    this.flip.hidden = !can.includes("flip");
    for (const [at, step] of this.#steps.entries()) {
      enable(step, at < 2 ? ply > 0 : ply < history.length);
    }
    const hadFocus = this.#list.contains(document.activeElement);
    /** @type {HTMLElement[]} */
    const buttons = [];
    const entry = (/** @type {string} */ name) => {
      const after = buttons.length + 1;
      const { name: kind = "", sign = "" } = faults[after - 1] ?? {};
      buttons.push(button(name + sign, () => this.jump(after), { tabindex: -1, class: kind }));
      return buttons[after - 1];
    };
    const rows = turns.map(([number, sides]) => {
      const cells = sides.map((names) => html("span", {}, ...names.map(entry)));
      return html("li", {}, html("span", { class: "number" }, `${number}`), ...cells);
    });
    this.#list.replaceChildren(...rows);

    // One stop for Tab, however long the game: the arrow keys do the rest.
    const current = buttons[Math.max(0, ply - 1)];
    if (!current) return;
    current.tabIndex = 0;
    current.ariaCurrent = ply ? "step" : null;
    if (hadFocus) current.focus({ preventScroll: true });
    this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2;
  }
}

/**
 * A box that hands over what is typed. It is emptied once that has been accepted.
 * @param {string} label
 * @param {(text: string) => Promise<boolean>} action
 */
export function typingBox(label, action) {
  const field = textField(label, { placeholder: label });
  field.label.classList.add("spoken");
  field.control.enterKeyHint = "send";
  const send = async () => {
    const text = field.value;
    if (!(await action(text))) field.control.select();
    else if (field.value === text) field.value = "";
  };
  return { field, element: form(send, field.element) };
}

/**
 * The program's words. Where they name a thing that one can do here, that is a button.
 * @param {string} text
 * @param {(word: string) => (() => void) | undefined} actionOf
 */
export function withActions(text, actionOf) {
  return prose(text, (word) => {
    const action = actionOf(word);
    return action ? button(word, action, { class: "word" }) : html("code", {}, word);
  });
}
