// The page of a search tree: its steps to watch, the same tree to work by hand, or both.

import { button, fill, html } from "./dom.js";
import { Practice } from "./practice.js";
import { Steps } from "./steps.js";
import { TreeView } from "./tree.js";

/**
 * @typedef {object} TraceData
 * @property {string} title
 * @property {import("./tree.js").TreeData} tree
 * @property {import("./steps.js").Step[]} steps
 * @property {import("./listing.js").ListingData | null} listing
 * @property {import("./practice.js").PracticeData | null} practice
 * @property {string[]} notes For a tree that has neither steps nor practice.
 * @property {boolean} isExercise Whether to begin with the practice.
 */

/**
 * @param {HTMLElement} host
 * @param {TraceData} data
 */
export function showTrace(host, { title, tree, steps, listing, practice, notes, isExercise }) {
  const watched = steps.length > 0 ? new Steps(tree, steps, listing) : null;
  const views = [
    ...(watched ? [{ name: isExercise ? "Solution" : "Watch", element: watched.element }] : []),
    ...(practice ? [{ name: "Practise", element: new Practice(tree, practice).element }] : []),
  ];
  if (isExercise) views.reverse();
  if (views.length === 0) views.push({ name: "Tree", element: still(tree, notes) });

  const tabs = views.map(({ name }, place) => button(name, () => open(place)));
  /** @param {number} chosen */
  function open(chosen) {
    watched?.player.pause();
    for (const [place, { element }] of views.entries()) {
      element.hidden = place !== chosen;
      tabs[place].ariaPressed = `${place === chosen}`;
    }
  }
  const widen = button("Tree only", () => {
    widen.ariaPressed = `${host.classList.toggle("wide")}`;
  });
  widen.ariaPressed = "false";
  widen.className = "widen";

  const choice = html("div", { class: "tabs" }, ...(tabs.length > 1 ? tabs : []));
  const heading = html("header", {}, html("h1", {}, title), choice, widen);
  host.replaceChildren(heading, ...views.map(({ element }) => element));
  open(0);
}

/**
 * @param {import("./tree.js").TreeData} data
 * @param {string[]} notes
 */
function still(data, notes) {
  const tree = new TreeView(data);
  fill(tree.picture, { role: "img", "aria-label": "The tree" });
  for (const id of tree.nodes.keys()) tree.mark(id, { seen: true });
  const lines = notes.map((note) => html("p", {}, note));
  const side = html("div", { class: "side questions", tabindex: 0 }, ...lines);
  return html("div", { class: "stage" }, tree.viewport.element, side);
}
