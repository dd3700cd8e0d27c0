// The picture of a knight's walk: a line, numbered squares, and where the knight may go next.

import { fill, picture, svg } from "./dom.js";

/**
 * @typedef {object} BoardData A walk names its squares by their places in `squares`.
 * @property {string} svg The empty board.
 * @property {number} side Of a square.
 * @property {import("./dom.js").Point[]} squares
 */

export class WalkView {
  /** The squares that are numbered now. @type {number[]} */
  #drawn = [];
  #numbers = svg("g", { class: "numbers" });
  #marks = svg("g");

  /** @param {BoardData} data */
  constructor(data) {
    this.data = data;
    this.line = svg("polyline", { class: "path", "stroke-width": data.side / 22 });
    const layers = [this.line, this.#numbers, this.#marks];
    this.picture = fill(picture(data.svg), { class: "board" }, layers);
  }

  /**
   * Renumbers only the end of the walk that has changed, since a board may be huge.
   * @param {number[]} walk
   * @param {boolean} isClosed
   */
  show(walk, isClosed) {
    const points = (isClosed ? [...walk, walk[0]] : walk).map((at) => this.data.squares[at]);
    fill(this.line, { points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
    let kept = 0;
    while (kept < walk.length && walk[kept] === this.#drawn[kept]) kept++;
    for (const gone of [...this.#numbers.children].slice(kept)) gone.remove();
    const added = walk.slice(kept).map((at, place) => this.#disc(at, `${kept + place + 1}`, ""));
    this.#numbers.append(...added);
    this.#drawn = walk;
  }

  /**
   * @param {[square: number, exits: number][]} choices
   * @param {number[]} failed Those of them that have been tried and taken back.
   */
  mark(choices, failed) {
    const open = choices.filter(([to]) => !failed.includes(to));
    const fewest = Math.min(...open.map(([, exits]) => exits));
    const kind = (/** @type {number} */ exits) => (exits === fewest ? "choice fewest" : "choice");
    this.#marks.replaceChildren(
      ...open.map(([to, exits]) => this.#disc(to, `${exits}`, kind(exits))),
      ...failed.map((to) => this.#disc(to, "✕", "failed")),
    );
  }

  /**
   * @param {number} square
   * @param {string} label
   * @param {string} kind
   */
  #disc(square, label, kind) {
    const { side, squares } = this.data;
    const { x, y } = squares[square];
    return svg(
      "g",
      { class: `disc ${kind}`, transform: `translate(${x} ${y}) scale(${side / 60})` },
      svg("circle", { r: 19 }),
      svg("text", { "font-size": Math.min(21, 50 / label.length) }, label),
    );
  }
}
