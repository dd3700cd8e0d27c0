// A game in progress. Its whole state is the text of its saved file, which goes out with each request
// and comes back changed; this keeps that text, runs the clocks and asks the computer to move.

import { isAbort } from "../shell/fields.js";
import { asRequest } from "../shell/picker.js";
import { record } from "../shell/router.js";
import { look, onSettings } from "../shell/settings.js";
import { Work } from "../shell/work.js";
import { ask } from "../transport.js";
import { find, flagsOf, keep, newId } from "./kept.js";
import { Table } from "./table.js";

/** @typedef {import("../board/types.js").State} State */

/** The pause before a computer thinks, so that each move can be seen; and where two of them play. */
const BREATH_MS = 220;
const WATCHED_BREATH_MS = 550;
const TICK_MS = 100;
/** The actions that take a while and change nothing, each with what is shown meanwhile. */
const SEARCHES = new Map([
  ["hint", "Looking"],
  ["review", "Reviewing"],
]);

/**
 * Goes on with the game that the browser keeps for this address, or else begins it from the flags.
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function openGame(view, { flags: { ply, flipped, ...flags }, signal }) {
  const found = find(flags.id);
  const isSame = (/** @type {string[]} */ [name, value]) => (flags[name] ?? "") === value;
  const kept = found && Object.entries(found.flags).every(isSame) ? found : null;
  const isSecond = flags.second === "human" && flags.first !== "human";
  const sight = { ply: ply ?? null, flipped: flipped ? flipped === "true" : isSecond };
  const source = kept
    ? { text: kept.saved, spent: `${kept.spent}ms` }
    : asRequest({ ...flags, id: "" });
  /** @type {string[]} */
  const warnings = [];
  const request = { ...source, ...sight, ...look(), seed: seed() };
  const state = await ask("play", request, { signal, onWarning: (words) => warnings.push(words) });
  const game = new Game(state, kept, { ...sight, isSecond, clock: flags.clock ?? "" }, signal);
  view.append(game.table.element);
  for (const words of warnings) game.table.warn(words);
  game.begin();
}

function seed() {
  return Math.floor(Math.random() * 2 ** 32);
}

export class Game {
  isPaused = false;
  /** Until the game changes. @type {import("./review.js").Review | null} */
  review = null;
  #id;
  #clock;
  #isFlipped;
  #isSecond;
  /** The position on the screen, if that is not the last. @type {number | null} */
  #ply;
  /** The text that is in the browser's storage. */
  #kept;
  /** When the mover's turn began, and when the clocks were as the state has them. */
  #turnBegan;
  #readAt = performance.now();
  /** Changes wait for each other, so that none is lost. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #breath = 0;
  #isClockRunning = false;
  #signal;

  /**
   * @param {State} state
   * @param {import("./kept.js").Kept | null} kept
   * @param {{flipped: boolean, isSecond: boolean, clock: string}} options
   * @param {AbortSignal} signal
   */
  constructor(state, kept, { flipped, isSecond, clock }, signal) {
    this.state = state;
    this.#id = kept?.flags.id ?? newId();
    this.#kept = kept?.saved;
    this.#turnBegan = performance.now() - (kept?.spent ?? 0);
    this.#ply = state.ply < state.history.length ? state.ply : null;
    this.#clock = clock;
    this.#isFlipped = flipped;
    this.#isSecond = isSecond;
    this.#signal = signal;
    this.work = new Work(signal, () => {
      this.pause(this.state.can.includes("think"));
      this.table.pause.focus();
    });
    this.table = new Table(this, signal);
  }

  begin() {
    const signal = this.#signal;
    const ticking = setInterval(() => this.#tick(), TICK_MS);
    // The clocks wait while the game is not on the screen.
    const leave = () => this.#isClockRunning && this.#keep();
    addEventListener("pagehide", leave, { signal });
    signal.addEventListener("abort", () => {
      leave();
      clearInterval(ticking);
      clearTimeout(this.#breath);
    });
    onSettings(signal, () => this.#redraw());
    if (this.state.history.length || this.#clock) this.#keep();
    this.#show(this.state);
    this.#goOn();
  }

  /**
   * Does what a button says.
   * @param {string} action
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async act(action) {
    const label = SEARCHES.get(action);
    if (!label || !this.state.can.includes(action)) return this.change({ action });
    if (action === "hint") this.#ply = null;
    const request = this.#request({ action });
    return this.#take(request, this.work.run("play", request, { label }));
  }

  /**
   * Makes a move, or changes the game in another way.
   * @param {Record<string, unknown>} step
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  change(step) {
    const done = this.#queue.then(async () => {
      this.#stopThinking();
      this.#ply = null;
      const request = this.#request(step);
      const isAccepted = await this.#take(request, ask("play", request, { signal: this.#signal }));
      if (isAccepted) this.isPaused = false;
      this.#goOn();
      return isAccepted;
    });
    this.#queue = done;
    return done;
  }

  /** Shows the position after so many moves. @param {number} ply */
  browse(ply) {
    const next = ply < this.state.history.length ? ply : null;
    if (next === this.#ply) return;
    this.#ply = next;
    this.#redraw();
  }

  flip() {
    this.#isFlipped = !this.#isFlipped;
    this.#redraw();
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    this.isPaused = isPaused;
    this.#stopThinking();
    this.#goOn();
  }

  get #sight() {
    return { ply: this.#ply, flipped: this.#isFlipped, ...look() };
  }

  get #spent() {
    // The program times the computer itself.
    const isTimed = this.state.mover !== null && !this.state.can.includes("think");
    return isTimed ? Math.round(performance.now() - this.#turnBegan) : 0;
  }

  get #flags() {
    return flagsOf(this.state, this.#id, this.#clock);
  }

  /** @param {Record<string, unknown>} step */
  #request(step) {
    const text = this.state.saved;
    return { text, seed: seed(), spent: `${this.#spent}ms`, ...this.#sight, ...step };
  }

  /**
   * Makes an answer the state of the game, or shows why there is none.
   * @param {Record<string, unknown>} request
   * @param {Promise<State>} answer
   */
  async #take(request, answer) {
    try {
      const state = await answer;
      if (request.text !== this.state.saved) return false;
      const isChanged = state.saved !== this.state.saved;
      this.state = state;
      this.review = state.review ?? (isChanged ? null : this.review);
      this.#readAt = performance.now();
      if (isChanged) {
        this.#turnBegan = performance.now();
        this.#keep();
        if (request.action !== "think") this.table.clearWarnings();
      }
      this.table.message.say();
      if (this.#isInSight(request)) this.#show(state);
      else await this.#redraw();
      return true;
    } catch (error) {
      if (isAbort(error)) return false;
      this.table.message.say(error);
      if (this.state.ply === this.state.history.length) this.#show(this.state);
      else await this.#redraw();
      return false;
    }
  }

  /** Whether the board has not been turned or stepped through since. @param {object} request */
  #isInSight(request) {
    const asked = new Map(Object.entries(request));
    return Object.entries(this.#sight).every(([flag, value]) => asked.get(flag) === value);
  }

  /** Shows the same game in another way. The computer thinks on meanwhile. */
  async #redraw() {
    const request = { text: this.state.saved, ...this.#sight };
    try {
      const shown = await ask("play", request, { signal: this.#signal });
      if (request.text !== this.state.saved || !this.#isInSight(request)) return;
      const sides = shown.sides.map((/** @type {object} */ side, /** @type {number} */ at) => ({
        ...side,
        seconds: this.state.sides[at].seconds,
      }));
      this.state = { ...shown, sides, saved: request.text };
      this.#show(this.state);
    } catch (error) {
      this.table.message.say(error);
    }
  }

  /** @param {State} state */
  #show(state) {
    if (this.#signal.aborted) return;
    this.table.show(state, this.#flags, this.#isFlipped);
    const flipped = this.#isFlipped === this.#isSecond ? null : `${this.#isFlipped}`;
    record({ ...this.#flags, ply: this.#ply, flipped });
    this.#tick();
  }

  #keep() {
    // Another tab has played on, so this is now a game of its own.
    if (this.#kept && (find(this.#id)?.saved ?? this.#kept) !== this.#kept) this.#id = newId();
    this.#kept = this.state.saved;
    keep(this.state, this.#flags, this.#spent);
  }

  #stopThinking() {
    clearTimeout(this.#breath);
    this.work.stop();
  }

  /** Starts the mover's clock, or the computer. */
  #goOn() {
    const { can, mover, sides } = this.state;
    this.table.showPause();
    this.#isClockRunning = mover !== null && sides[mover].is_human && sides[mover].seconds !== null;
    if (!can.includes("think") || this.isPaused || this.#signal.aborted) return;
    const breath = sides.some((side) => side.is_human) ? BREATH_MS : WATCHED_BREATH_MS;
    this.#breath = setTimeout(() => this.#think(), breath);
  }

  async #think() {
    const request = this.#request({ action: "think" });
    const label = `${this.state.sides[this.state.mover ?? 0].name} is thinking`;
    const answer = this.work.run("play", request, { label });
    [this.#isClockRunning, this.#readAt] = [true, performance.now()];
    const isStopped = answer.then(() => false, isAbort);
    const hasMoved = await this.#take(request, answer);
    if (await isStopped) return;
    // After an error the same request would only fail again.
    this.isPaused ||= !hasMoved;
    this.#stopThinking();
    this.#goOn();
  }

  #tick() {
    const { sides, mover } = this.state;
    for (const [at, { seconds, is_human }] of sides.entries()) {
      if (seconds === null) return;
      const isRunning = this.#isClockRunning && at === mover;
      const left = seconds - (isRunning ? (performance.now() - this.#readAt) / 1000 : 0);
      this.table.sides[at].showTime(Math.max(0, left));
      if (left > 0 || !isRunning || !is_human) continue;
      // The program says what a fallen flag means.
      this.#isClockRunning = false;
      this.change({});
    }
  }
}
