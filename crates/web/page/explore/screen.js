// Explore: a position and the moves from it, with what each move is worth.

import { Hand } from "../board/hand.js";
import { MoveList, typingBox } from "../board/moves.js";
import { html, prose } from "../shell/dom.js";
import { form, isAbort, Message, submitButton } from "../shell/fields.js";
import { asRequest, catalogue, GamePicker } from "../shell/picker.js";
import { address, record } from "../shell/router.js";
import { look, onSettings } from "../shell/settings.js";
import { ask } from "../transport.js";
import { openEditor } from "./editor.js";
import { Lines } from "./lines.js";

/** @typedef {import("../board/types.js").State} State */

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function open(view, visit) {
  if (visit.flags.edit) return openEditor(view, visit);
  const { ply, flipped, ...flags } = visit.flags;
  const { games } = await catalogue();
  const explorer = new Explorer(games, flags, flipped === "true", visit.signal);
  view.append(explorer.element);
  await explorer.setUp({ ...explorer.picker.flags, ...flags }, { ply });
}

class Explorer {
  /** @type {State | null} */
  #state = null;
  #asking = new AbortController();
  #message = new Message();
  #status = html("p", { class: "help", role: "status" });
  #warnings = html("div", { class: "stack" });
  #text = html("code", { class: "position" });
  #links = html("div", { class: "actions quiet" });
  #hand = new Hand({
    onMove: ({ code }) => this.#follow([code]),
    onMiss: (squares) => this.#branch({ squares }),
  });

  /**
   * @param {import("../shell/picker.js").Game[]} games
   * @param {Record<string, string>} flags
   * @param {boolean} isFlipped
   * @param {AbortSignal} signal
   */
  constructor(games, flags, isFlipped, signal) {
    this.isFlipped = isFlipped;
    const submit = () => this.setUp(this.picker.flags, {}, true);
    this.picker = new GamePicker(games, flags, submit);
    this.picker.more.open = true;
    this.picker.position.control.addEventListener("paste", () => setTimeout(submit));
    this.lines = new Lines(signal, this.#hand, (codes) => this.#follow(codes));
    const flip = () => {
      this.isFlipped = !this.isFlipped;
      this.#browse(this.#state?.ply);
    };
    this.list = new MoveList(signal, (ply) => this.#browse(ply), flip);
    onSettings(signal, () => this.#browse(this.#state?.ply));
    signal.addEventListener("abort", () => this.#asking.abort());

    const typing = typingBox(
      "Type a move",
      async (move) => Boolean(move) && this.#branch({ move }),
    );
    this.edit = html("a", { class: "button" }, "Set up by hand");
    const buttons = html("div", { class: "row" }, submitButton("Show"), this.edit);
    const setup = form(submit, html("h1", {}, "Explore"), this.picker.element, buttons);
    setup.className = "aside card stack";
    const news = html("div", { class: "news stack" }, this.#status, this.#message.element);
    news.append(this.#hand.beside, this.#warnings);
    const controls = html("div", { class: "controls" }, typing.element, this.#text, this.#links);
    this.panel = html("div", { class: "panel card", hidden: "" }, this.lines.element);
    this.panel.append(this.list.element, news, controls);
    this.element = html("div", { class: "table three" }, this.#hand.element, this.panel, setup);
  }

  /**
   * Shows another position. A slip leaves the board as it was.
   * @param {Record<string, string>} flags
   * @param {Record<string, unknown>} step
   */
  async setUp(flags, step, isStep = false) {
    try {
      await this.#show(flags, step, isStep);
    } catch (error) {
      if (isAbort(error)) return;
      const isKnown = this.picker.games.some(({ name }) => flags.game.split(":")[0] === name);
      if (!isKnown || (await this.picker.check())) this.picker.name.say(error);
    }
  }

  /** @param {number | undefined} ply */
  #browse(ply) {
    return this.#change(this.#state?.history ?? [], { ply }, false);
  }

  /** Plays these moves from the position on the board. @param {string[]} codes */
  #follow(codes) {
    const { history = [], ply = 0 } = this.#state ?? {};
    const isAlong = codes.every((code, at) => history[ply + at] === code);
    if (isAlong) return this.#browse(ply + codes.length);
    return this.#change([...history.slice(0, ply), ...codes], {}, true);
  }

  /** A typed move, or squares that make none. @param {Record<string, unknown>} step */
  #branch(step) {
    return this.#change(this.#state?.history.slice(0, this.#state.ply) ?? [], step, true);
  }

  /**
   * @param {string[]} moves
   * @param {Record<string, unknown>} step
   * @param {boolean} isStep Whether Back undoes it.
   */
  async #change(moves, step, isStep) {
    if (!this.#state) return false;
    try {
      await this.#show({ ...this.#state.start, moves: moves.join(" ") }, step, isStep);
      return true;
    } catch (error) {
      if (isAbort(error)) return false;
      this.#hand.show(this.#state.view);
      this.lines.draw();
      this.#message.say(error);
      return false;
    }
  }

  /**
   * @param {Record<string, string>} flags
   * @param {Record<string, unknown>} step
   * @param {boolean} isStep
   */
  async #show(flags, step, isStep) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const game = this.picker.games.find(({ name }) => flags.game.split(":")[0] === name);
    const people = { second: game?.players.length === 1 ? null : "human" };
    const request = { ...asRequest(flags), ...people, ...look(), flipped: this.isFlipped, ...step };
    /** @type {HTMLElement[]} */
    const warnings = [];
    /** @type {State} */
    const state = await ask("play", request, {
      signal: this.#asking.signal,
      onWarning: (words) => warnings.push(html("p", { class: "warning" }, ...prose(words))),
    });
    this.#state = state;
    const { start, history, ply, view, can } = state;
    const [all, here] = [history, history.slice(0, ply)].map((it) => ({
      ...start,
      moves: it.join(" "),
    }));
    const flipped = this.isFlipped && can.includes("flip");
    record({ ...all, ply: ply < history.length ? ply : null, flipped }, { isStep });
    this.picker.fill(all);

    this.panel.hidden = false;
    this.#hand.show(view);
    this.list.show(state);
    this.#message.say();
    this.#warnings.replaceChildren(...warnings);
    const words = [state.last_move, state.news].filter(Boolean).join(" ");
    // A sentence that names a word to type is for a game in progress.
    const sentences = words.split(/(?<=\.) /).filter((sentence) => !sentence.includes("`"));
    this.#status.textContent = sentences.join(" ");
    this.#text.textContent = view.text;
    this.#text.hidden = !view.board;
    this.edit.hidden = !can.includes("edit");
    this.edit.href = address("explore", { ...here, edit: true, flipped });
    const links = { play: "Play from here", trace: "Trace", compare: "Compare" };
    this.#links.replaceChildren(
      ...Object.entries(links).map(([path, name]) =>
        html("a", { class: "button", href: address(path, here) }, name),
      ),
    );
    this.lines.search(view.moves.length ? here : null);
  }
}
