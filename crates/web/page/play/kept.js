// The games that this browser keeps, each under a key of its own, so that tabs do not collide.

import { html, tool } from "../shell/dom.js";
import { address } from "../shell/router.js";
import { keys, read, remove, write } from "../shell/storage.js";
import { playerName } from "./players.js";

/**
 * @typedef {object} Kept
 * @property {number} version
 * @property {Record<string, string>} flags Those of its address, with its `id`.
 * @property {string} saved The text of the game's file.
 * @property {number} spent The milliseconds that the present turn has taken.
 * @property {number} time When it was last played.
 * @property {boolean} over
 */

const VERSION = 1;
const KEY = "game.";
/** Of each kind, as at the terminal. */
const MOST_KEPT = 20;

export function newId() {
  return Math.random().toString(36).slice(2, 10);
}

/**
 * A game that a later version has written is left alone.
 * @param {string | undefined} id
 * @returns {Kept | null}
 */
export function find(id) {
  try {
    const kept = JSON.parse(read(KEY + id) ?? "null");
    return kept?.version === VERSION && kept.flags.game ? kept : null;
  } catch {
    return null;
  }
}

/** The newest first. */
export function all() {
  const games = keys(KEY).flatMap((key) => find(key.slice(KEY.length)) ?? []);
  return games.sort((a, b) => b.time - a.time);
}

/**
 * The flags that open a game as it stands.
 * @param {import("../board/types.js").State} state
 * @param {string} id
 * @returns {Record<string, string>}
 */
export function flagsOf({ start, sides, history }, id, clock = "") {
  const [first, second = ""] = sides.map(({ player }) => player);
  return { game: start.game, ...start, first, second, clock, moves: history.join(" "), id };
}

/**
 * @param {import("../board/types.js").State} state
 * @param {Record<string, string>} flags
 */
export function keep({ saved, mover }, flags, spent = 0) {
  const isNew = !find(flags.id);
  const time = Date.now();
  const kept = { version: VERSION, flags, saved, spent, time, over: mover === null };
  write(KEY + flags.id, JSON.stringify(kept));
  if (!isNew) return;
  const kind = (/** @type {Record<string, string>} */ { game }) => game.split(":")[0];
  const same = all().filter((other) => kind(other.flags) === kind(flags));
  for (const old of same.slice(MOST_KEPT)) remove(KEY + old.flags.id);
}

/**
 * Links to games, each of which can be forgotten.
 * @param {Kept[]} games
 */
export function keptList(games) {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const item = (/** @type {Kept} */ { flags, time, over }) => {
    const players = [flags.first, flags.second].filter(Boolean).map(playerName).join(" – ");
    const plies = flags.moves.split(" ").filter(Boolean).length;
    const state = over ? "finished" : `${plies} ${plies === 1 ? "move" : "moves"} made`;
    const link = html("a", { href: address("play", flags) }, html("strong", {}, flags.game));
    link.append(` ${players}`, html("span", { class: "help" }, `${state}, ${when.format(time)}`));
    const forget = tool(`Forget this game of ${flags.game}`, "M7 7l10 10M17 7L7 17", () => {
      if (!confirm(`Forget this game of ${flags.game}? That cannot be undone.`)) return;
      remove(KEY + flags.id);
      row.remove();
    });
    const row = html("li", {}, link, forget);
    return row;
  };
  return html("ul", { class: "kept" }, ...games.map(item));
}
