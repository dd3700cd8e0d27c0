// The first screen: what there is.

import { SCREENS } from "../screens.js";
import { html, icon } from "../shell/dom.js";

/** @param {HTMLElement} view */
export function open(view) {
  const cards = SCREENS.slice(1).map(({ path, title, about, icon: drawing }) => {
    const words = [html("strong", {}, title), html("span", {}, about)];
    return html("li", {}, html("a", { class: "card", href: `#/${path}` }, icon(drawing), ...words));
  });
  view.append(
    html("h1", {}, "Play a game, and see how it is solved"),
    html("ul", { class: "screens" }, ...cards),
  );
}
