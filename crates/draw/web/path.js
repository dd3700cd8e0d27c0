// The page of a search for a path: the graph, the tree that grows, and the frontier at each step.

import { button, fill, html, picture } from "./dom.js";
import { Player } from "./player.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {object} Drawing
 * @property {string} svg It has a group `.link` for each link, and `.shape` for each centre.
 * @property {import("./viewport.js").Box} box
 * @property {number} lettering
 * @property {import("./dom.js").Point[]} centres
 * @property {[from: number, to: number][]} links
 *
 * @typedef {object} PathStep
 * @property {number} node
 * @property {string} text
 * @property {number[]} children
 * @property {number[]} frontier
 * @property {string | null} reached
 * @property {boolean} beginsPass
 *
 * @typedef {object} PathData
 * @property {string} title
 * @property {Drawing | null} graph
 * @property {Drawing | null} tree Its shapes are the nodes.
 * @property {string[]} columns
 * @property {{cells: string[], state: number | null}[]} nodes Each state is a shape of the graph.
 * @property {number[]} roots
 * @property {PathStep[]} steps
 * @property {string[]} notes They give the result away, so they wait for the last step.
 */

/** The frontier is listed only so far. */
const FRONTIER_ROWS = 50;

class Diagram {
  /**
   * @param {Drawing} drawing
   * @param {string} name
   */
  constructor(drawing, name) {
    this.drawing = drawing;
    this.picture = fill(picture(drawing.svg), { class: "paths", role: "img", "aria-label": name });
    this.shapes = [...this.picture.querySelectorAll(".shape")];
    this.links = [...this.picture.querySelectorAll(".link")];
    this.viewport = new Viewport(this.picture, drawing.box, drawing.lettering);
  }

  /**
   * Gives each class to the shapes in its list, and takes it from the others.
   * @param {Record<string, (number | null)[]>} classes
   * @param {boolean} isFinished
   */
  show(classes, isFinished) {
    for (const [name, list] of Object.entries(classes)) {
      const members = new Set(list);
      for (const [id, shape] of this.shapes.entries())
        shape.classList.toggle(name, members.has(id));
    }
    for (const [id, [, to]] of this.drawing.links.entries()) {
      this.links[id].classList.toggle("unborn", this.shapes[to].classList.contains("unborn"));
    }
    this.picture.classList.toggle("finished", isFinished);
    const [current = null] = classes.current;
    this.viewport.follow(current === null || isFinished ? null : this.drawing.centres[current]);
  }
}

/**
 * @param {HTMLElement} host
 * @param {PathData} data
 */
export function showPath(host, data) {
  const { nodes, roots, steps } = data;
  const graph = data.graph && new Diagram(data.graph, "The graph");
  const tree = data.tree && new Diagram(data.tree, "The search tree, as far as it has grown");
  tree?.picture.classList.add("grown");
  const side = html("div", { class: "side frontier", tabindex: 0 });
  const firstRoots = steps[0]?.beginsPass ? roots.slice(0, 1) : roots;

  /** @param {number} count How many steps have been made. */
  function show(count) {
    const made = steps.slice(0, count);
    const step = made.at(-1);
    const isFinished = count === steps.length;
    const waiting = step?.frontier ?? firstRoots;
    const current = step ? [step.node] : [];
    const born = new Set([...firstRoots, ...made.flatMap((it) => [it.node, ...it.children])]);
    const unborn = [...nodes.keys()].filter((id) => !born.has(id));
    tree?.show({ taken: made.map((it) => it.node), waiting, current, unborn }, isFinished);

    const passBegins = made.map((it) => it.beginsPass).lastIndexOf(true);
    const taken = made.slice(Math.max(0, passBegins)).map((it) => it.node);
    const states = (/** @type {number[]} */ ids) => ids.map((id) => nodes[id].state);
    const marks = { taken: states(taken), waiting: states(waiting), current: states(current) };
    graph?.show(marks, isFinished);

    side.replaceChildren(
      ...(isFinished ? data.notes.map((note) => html("p", {}, note)) : []),
      ...(steps.length > 0 ? frontierPanel(data, waiting, step?.reached ?? null) : []),
    );
    return step?.text ?? "Step with → and ←, or PageDown and PageUp.";
  }

  const player = new Player(steps.length, show);
  const windows = [graph, tree].flatMap((diagram) => (diagram ? [diagram.viewport.element] : []));
  const pictures = html("div", { class: "pictures" }, ...windows);
  const stage = html("div", { class: "stage" }, pictures, steps.length ? player.element : "", side);
  host.replaceChildren(html("header", {}, html("h1", {}, data.title), chooser(windows)), stage);
  player.goTo(0);
}

/**
 * Buttons that give all the room to the graph or to the tree.
 * @param {HTMLElement[]} windows
 */
function chooser(windows) {
  if (windows.length < 2) return "";
  const tabs = ["Graph", "Tree", "Both"].map((name, place) => button(name, () => choose(place)));
  /** @param {number} chosen */
  function choose(chosen) {
    for (const [place, tab] of tabs.entries()) tab.ariaPressed = `${place === chosen}`;
    for (const [place, part] of windows.entries()) part.hidden = chosen === 1 - place;
  }
  choose(2);
  return html("div", { class: "tabs" }, ...tabs);
}

/**
 * @param {PathData} data
 * @param {number[]} frontier
 * @param {string | null} reached
 */
function frontierPanel({ columns, nodes }, frontier, reached) {
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} cells
   */
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const rows = frontier.slice(0, FRONTIER_ROWS).map((id) => row("td", nodes[id].cells));
  const more = frontier.length - rows.length;
  return [
    html("h2", {}, "Frontier"),
    rows.length > 0 ? html("table", {}, row("th", columns), ...rows) : html("p", {}, "Empty"),
    ...(more > 0 ? [html("p", {}, `and ${more} more`)] : []),
    ...(reached === null ? [] : [html("h2", {}, "Reached"), html("p", {}, reached)]),
  ];
}
