// The page of a knight's walk, or of a whole search with its retreats.

import { fill, html } from "./dom.js";
import { Player } from "./player.js";
import { Viewport } from "./viewport.js";
import { WalkView } from "./walk.js";

/**
 * @typedef {[square: number, depth: number, choices: [square: number, exits: number][]]} Visit
 * The knight comes to a square, with `depth` squares behind it.
 *
 * @typedef {object} TourData
 * @property {string} title
 * @property {string} svg The empty board.
 * @property {number} side Of a square.
 * @property {({name: string} & import("./dom.js").Point)[]} squares Without the holes.
 * @property {Visit[]} visits
 * @property {number[]} result The walk at the end; none if the search found no tour.
 * @property {boolean} isClosed
 * @property {string} ending
 *
 * @typedef {object} Frame
 * @property {Visit} visit Where the knight stands.
 * @property {Frame | null} behind The frame in which it stood on the square before.
 * @property {number[]} failed The squares from which it has come back to this one.
 * @property {number} retreats So far.
 */

const TOUR_LEGEND = [
  "A solid disc gives a square's place in the walk.",
  "A dashed ring shows where the knight may go next, and how many exits it would have there. A thick yellow one has the fewest, which is Warnsdorff's choice.",
  "A cross marks a jump that has been tried and taken back.",
];

/**
 * @param {HTMLElement} host
 * @param {TourData} data
 * @param {number} square The one to begin with, counted from 1.
 */
export function showTour(host, data, square = 1) {
  const tour = new Tour(data);
  const notes = TOUR_LEGEND.map((note) => html("p", { class: "note" }, note));
  const side = html("div", { class: "side" }, tour.counts, ...notes);
  const parts = [tour.viewport.element, tour.player.element, side];
  const heading = html("header", {}, html("h1", {}, data.title));
  host.replaceChildren(heading, html("div", { class: "stage tour" }, ...parts));
  tour.player.goTo(square - 1);
}

/**
 * A frame for each jump, and one for each jump that is taken back.
 * @param {Visit[]} visits
 */
function framesOf(visits) {
  /** @type {Frame[]} */
  const frames = [];
  for (const visit of visits) {
    let now = frames.at(-1);
    while (now?.behind && now.visit[1] >= visit[1]) {
      const failed = [...now.behind.failed, now.visit[0]];
      now = { ...now.behind, failed, retreats: now.retreats + 1 };
      frames.push(now);
    }
    const behind = now && visit[1] > 0 ? now : null;
    frames.push({ visit, behind, failed: [], retreats: now?.retreats ?? 0 });
  }
  return frames;
}

class Tour {
  /** @param {TourData} data */
  constructor(data) {
    this.data = data;
    this.frames = framesOf(data.visits);
    this.walk = new WalkView(data);
    const board = fill(this.walk.picture, { role: "img", "aria-label": "The board" });
    const { x, y, width, height } = board.viewBox.baseVal;
    this.viewport = new Viewport(board, { x, y, width, height }, data.side / 3);
    this.counts = html("p", { class: "counts" });
    // The result has a step of its own, unless the last jump has made it.
    const last = this.frames.at(-1);
    const isMade = last && `${walkTo(last)}` === `${data.result}`;
    this.last = this.frames.length - (isMade ? 1 : 0);
    this.player = new Player(this.last, (step) => this.#show(step));
  }

  /** @param {number} step */
  #show(step) {
    const { squares, result, isClosed, ending } = this.data;
    const frame = step < this.last ? this.frames[step] : null;
    const walk = frame ? walkTo(frame) : result;
    this.walk.show(walk, !frame && isClosed);
    this.walk.mark(frame?.visit[2] ?? [], frame?.failed ?? []);
    this.viewport.follow(frame && squares[frame.visit[0]]);
    const retreats = (frame ?? this.frames.at(-1))?.retreats ?? 0;
    const back = retreats > 0 ? `\n${retreats.toLocaleString("en")} taken back` : "";
    this.counts.textContent = `${walk.length} of ${squares.length} squares${back}`;
    return frame ? this.#story(frame) : ending;
  }

  /** @param {Frame} frame */
  #story({ visit: [square, depth, choices], failed }) {
    const name = (/** @type {number} */ at) => this.data.squares[at].name;
    const place = failed.length
      ? `Back from ${name(failed[failed.length - 1])} to ${name(square)}, square ${depth + 1}.`
      : `Square ${depth + 1}: ${name(square)}.`;
    const open = choices.filter(([to]) => !failed.includes(to));
    const exits = open.map(([to, exits]) => `${name(to)} has ${exits}`).join(", ");
    if (exits) return `${place} Exits: ${exits}.`;
    return `${place} ${failed.length ? "Nothing is left to try here." : "A dead end."}`;
  }
}

/** @param {Frame} frame */
function walkTo(frame) {
  const walk = [];
  for (let at = /** @type {Frame | null} */ (frame); at; at = at.behind) walk.push(at.visit[0]);
  return walk.reverse();
}
