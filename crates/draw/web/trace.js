// The page of a search tree: its steps to watch, the same tree to work by hand, or both.

import { button, html } from "./dom.js";
import { Practice } from "./practice.js";
import { Steps } from "./steps.js";

/**
 * @typedef {object} TraceData
 * @property {string} title
 * @property {import("./tree.js").TreeData} tree
 * @property {import("./steps.js").Step[]} steps
 * @property {import("./listing.js").ListingData | null} listing
 * @property {import("./practice.js").PracticeData | null} practice
 * @property {boolean} isExercise Whether to begin with the practice.
 */

/**
 * @param {HTMLElement} host
 * @param {TraceData} data
 */
export function showTrace(host, { title, tree, steps, listing, practice, isExercise }) {
  const watched = steps.length > 0 || !practice ? new Steps(tree, steps, listing) : null;
  const views = [
    ...(watched ? [{ name: isExercise ? "Solution" : "Watch", element: watched.element }] : []),
    ...(practice ? [{ name: "Practise", element: new Practice(tree, practice).element }] : []),
  ];
  if (isExercise) views.reverse();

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
