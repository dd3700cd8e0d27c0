// The first screen: what there is, the games to play, and those that are under way.

import { all, keptList } from "../play/kept.js";
import { SCREENS } from "../screens.js";
import { html, icon, picture } from "../shell/dom.js";
import { isAbort } from "../shell/fields.js";
import { catalogue } from "../shell/picker.js";
import { address } from "../shell/router.js";
import { look } from "../shell/settings.js";
import { read } from "../shell/storage.js";
import { ask } from "../transport.js";

const MOST_UNDER_WAY = 4;

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function open(view, { signal }) {
  const cards = SCREENS.slice(1).map(({ path, title, about, icon: drawing }) => {
    const words = [html("strong", {}, title), html("span", {}, about)];
    return html("li", {}, html("a", { class: "card", href: `#/${path}` }, icon(drawing), ...words));
  });
  view.append(
    html("h1", {}, "Play a game, and see how it is solved"),
    html("ul", { class: "screens" }, ...cards),
  );
  const underWay = all().filter(({ over }) => !over);
  if (underWay.length) {
    view.append(html("h2", {}, "Go on with a game"), keptList(underWay.slice(0, MOST_UNDER_WAY)));
  }

  showProgress(view, signal).catch(() => {});

  const tiles = html("ul", { class: "tiles" });
  view.append(html("h2", {}, "Games and puzzles"), tiles);
  for (const { name, about } of (await catalogue()).games) {
    try {
      const { view } = await ask("board", { game: name, sample: true, ...look() }, { signal });
      const face = view.board ? picture(view.board.picture) : html("code", {}, view.text);
      const link = html("a", {
        class: "card",
        href: address("play", { game: name }),
        title: about,
      });
      link.append(html("span", { class: "face" }, face), html("strong", {}, name));
      tiles.append(html("li", {}, link));
    } catch (error) {
      // A game that has no start of its own is only in the menus.
      if (isAbort(error)) return;
    }
  }
}

/**
 * Adds to the card of Learn what it teaches, and how far the learner is. If that cannot be read,
 * Learn itself says why.
 * @param {HTMLElement} view
 * @param {AbortSignal} signal
 */
async function showProgress(view, signal) {
  const { first_game, lessons } = await ask("learn", { progress: read("progress") }, { signal });
  const done = lessons.filter((/** @type {any} */ it) => it.solved === it.exercises).length;
  const count = done ? ` (${done} of ${lessons.length})` : "";
  view.querySelector('[href="#/learn"] strong')?.append(` ${first_game.game}${count}`);
}
