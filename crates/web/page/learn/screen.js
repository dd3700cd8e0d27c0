// Learn: the tutorial on a board. The tutor judges each move and says every word; the address holds
// the lesson, the exercise and its moves.

import { Hand } from "../board/hand.js";
import { ICONS, typingBox, withActions } from "../board/moves.js";
import { button, enable, html, icon, shortcuts, tool } from "../shell/dom.js";
import { isAbort, Message } from "../shell/fields.js";
import { address, record } from "../shell/router.js";
import { look, onSettings } from "../shell/settings.js";
import { Work } from "../shell/work.js";
import { Progress } from "./progress.js";

/**
 * @typedef {import("../board/types.js").View} View
 * @typedef {{tone: string, text: string}} Words
 * @typedef {{number: number, id: string, title: string, solved: number, exercises: number}} Lesson
 *
 * @typedef {object} Page The answer of `learn`.
 * @property {Record<string, string>} first_game
 * @property {string} progress
 * @property {Lesson[]} lessons
 * @property {{lesson: string, exercise: number, moves: string}} bookmark
 * @property {boolean[]} solved
 * @property {Words[]} introduction
 * @property {View | null} view
 * @property {Words[]} exercise
 * @property {boolean} is_question
 * @property {boolean} is_solved
 * @property {Words[]} reply
 * @property {View | null} refutation
 */

const TICK = "M5 12l5 5l9-10";
/** What the tutor's words may offer to say, besides the answers to a question. */
const COMMANDS = /^(hint|undo|restart|moves \w+|lesson \d+)$/;

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function open(view, { flags: { lesson, exercise, moves }, signal }) {
  const classroom = new Classroom(signal);
  await classroom.progress.check(signal);
  const page = await classroom.ask({ lesson, exercise, moves });
  view.append(classroom.element);
  classroom.show(page, false);
}

class Classroom {
  progress = new Progress();
  /** @type {Page | null} */
  #page = null;
  #isFlipped = false;
  #isRefuted = false;
  #hand = new Hand({
    onMove: ({ code }) => this.#say(code),
    onMiss: (squares) => this.#say(squares.length > 1 ? squares.join("") : `moves ${squares}`),
    onIdle: () => this.#isRefuted && this.#retry(),
  });
  #title = html("h1");
  #steps = html("ol", { class: "steps", "aria-label": "Exercises" });
  #introduction = html("div", { class: "stack" });
  #about = html("details", {}, html("summary", {}, "The lesson"), this.#introduction);
  #exercise = html("div", { class: "stack", "aria-live": "polite" });
  #reply = html("div", { class: "stack reply", role: "status" });
  #lessons = html("ol", { class: "lessons" });
  #total = html("p", { class: "help" });
  #message = new Message();
  #next = button("", () => (this.#isRefuted ? this.#retry() : this.#say("next")));
  #game = html("a", { class: "button primary" }, "Play a gentle game");
  #tools = {
    hint: button("Hint", () => this.#say("hint")),
    undo: tool("Take the move back", ICONS.undo, () => this.#say("undo")),
    restart: tool("Begin the exercise again", ICONS.restart, () => this.#say("restart")),
    flip: tool("Turn the board round", ICONS.flip, () => this.#say("flip")),
  };
  #typing = typingBox("Type a move", (line) => this.#say(line));

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.work = new Work(signal, () => this.#retry());
    onSettings(signal, () => this.#say(null));
    const { hint, undo, flip } = this.#tools;
    shortcuts(signal, { h: () => hint.click(), u: () => undo.click(), f: () => flip.click() });
    hint.prepend(icon(ICONS.hint));
    const tools = html("div", { class: "actions" }, ...Object.values(this.#tools), this.#next);
    const panel = html("div", { class: "panel card stack padded" }, this.#title, this.#steps);
    panel.append(this.#about, this.#exercise, this.#reply, this.#message.element);
    panel.append(this.work.element, this.#typing.element, tools, this.#game);
    const keeping = button("Your progress", () => this.progress.showDialog());
    const contents = html(
      "nav",
      { class: "aside card stack", "aria-label": "Lessons" },
      this.#total,
    );
    contents.append(this.#lessons, keeping);
    this.element = html("div", { class: "table three" }, this.#hand.element, panel, contents);
  }

  /**
   * @param {Record<string, unknown>} flags
   * @returns {Promise<Page>}
   */
  async ask(flags) {
    const request = { ...flags, ...look(), flipped: this.#isFlipped, progress: this.progress.text };
    const page = await this.work.run("learn", request, { label: "The tutor is thinking" });
    this.progress.text = page.progress;
    return page;
  }

  /**
   * @param {Page} page
   * @param {boolean} isStep Whether Back returns from another exercise.
   */
  show(page, isStep) {
    const before = this.#page?.bookmark;
    const { lesson, exercise, moves } = page.bookmark;
    const isNew = before?.lesson !== lesson || before?.exercise !== exercise;
    this.#page = page;
    record({ lesson, exercise, moves }, { isStep: isStep && isNew });
    this.#showContents(page);
    if (isNew) this.#about.open = exercise === 1 || !before;
    this.#about.hidden = !page.introduction.length || !page.view;
    this.#write(this.#introduction, page.introduction);
    this.#write(this.#exercise, page.view ? page.exercise : []);
    this.#write(this.#reply, page.reply);
    this.#message.say(this.progress.fault);

    const view = page.refutation ?? page.view;
    if (view) this.#hand.show(view);
    this.#isRefuted = Boolean(page.refutation);
    const label = page.is_question ? "Type your answer" : "Drag a piece, or type a move";
    this.#typing.field.label.textContent = label;
    this.#typing.field.control.placeholder = label;
    enable(this.#tools.undo, Boolean(moves));
    enable(this.#tools.hint, !page.is_solved && Boolean(page.view));
    this.#game.href = address("play", { first: "human", ...page.first_game });
    this.#game.hidden = page.lessons.some(({ solved, exercises }) => solved < exercises);
    this.#showNext();
  }

  /** @param {string | null} line */
  async #say(line) {
    const page = this.#page;
    if (!page) return false;
    if (line === "" && this.#isRefuted) return this.#retry();
    if (line === "flip") this.#isFlipped = !this.#isFlipped;
    // A question's answer is not in the address, so the tutor cannot know that it has been given.
    const said = line === "flip" ? null : line === "" && page.is_solved ? "next" : line;
    try {
      const next = await this.ask({ ...page.bookmark, line: said });
      this.show(next, true);
      const isSlip = next.reply.some(({ tone }) => tone === "correction") && !next.refutation;
      return !isSlip;
    } catch (error) {
      if (!isAbort(error)) this.#retry();
      this.#message.say(error);
      return false;
    }
  }

  /** Puts the exercise back on the board, after a wrong move has been played out. */
  #retry() {
    if (this.#page?.view) this.#hand.show(this.#page.view);
    if (this.#isRefuted) this.#write(this.#reply, []);
    this.#isRefuted = false;
    this.#showNext();
    return true;
  }

  #showNext() {
    const isDue = this.#isRefuted || Boolean(this.#page?.is_solved);
    this.#next.textContent = this.#isRefuted ? "Try again" : isDue ? "Next" : "Skip";
    this.#next.classList.toggle("primary", isDue);
    this.#next.hidden = !this.#page?.view;
    // So Enter goes on, wherever the learner has been typing or pointing.
    const isTyping = document.activeElement === this.#typing.field.control;
    if (isDue && !isTyping) this.#next.focus({ preventScroll: true });
    // And a second Enter skips nothing.
    if (!isDue && document.activeElement === this.#next) this.#hand.board.focus();
  }

  /** @param {Page} page */
  #showContents({ lessons, bookmark, solved }) {
    const item = (/** @type {Lesson} */ { id, number, title, solved, exercises }) => {
      const score = html("span", { class: "help" }, `${solved}/${exercises}`);
      const link = html("a", { href: address("learn", { lesson: id }) }, `${number}. ${title}`);
      link.append(solved < exercises ? score : done());
      if (id === bookmark.lesson) {
        link.ariaCurrent = "page";
        this.#title.textContent = title;
      }
      return html("li", {}, link);
    };
    this.#lessons.replaceChildren(...lessons.map(item));
    const sum = (/** @type {"solved" | "exercises"} */ key) =>
      lessons.reduce((total, lesson) => total + lesson[key], 0);
    this.#total.textContent = `${sum("solved")} of ${sum("exercises")} exercises solved`;

    const step = (/** @type {boolean} */ isSolved, /** @type {number} */ at) => {
      const href = address("learn", { lesson: bookmark.lesson, exercise: at + 1 });
      const link = html("a", { href }, html("span", { class: "spoken" }, "Exercise "), `${at + 1}`);
      if (isSolved) link.append(done());
      link.ariaCurrent = at + 1 === bookmark.exercise ? "step" : null;
      return html("li", {}, link);
    };
    this.#steps.replaceChildren(...solved.map(step));
  }

  /**
   * @param {HTMLElement} place
   * @param {Words[]} passages
   */
  #write(place, passages) {
    // A screen reader would say the same words again.
    const key = JSON.stringify(passages);
    if (place !== this.#reply && place.dataset.words === key) return;
    place.dataset.words = key;
    const paragraph = (/** @type {Words} */ { tone, text }) => {
      const isAnswer = tone === "task" && this.#page?.is_question;
      const actionOf = (/** @type {string} */ word) =>
        isAnswer || COMMANDS.test(word) ? () => this.#say(word) : undefined;
      return html("p", { class: `tone-${tone}` }, ...withActions(text, actionOf));
    };
    place.replaceChildren(...passages.map(paragraph));
  }
}

function done() {
  return html("span", { class: "done", role: "img", "aria-label": "solved" }, icon(TICK));
}
