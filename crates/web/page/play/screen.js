// Play. An address that names the players is a game; any other is the form that starts one.

import { openGame } from "./game.js";
import { openLobby } from "./lobby.js";

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export function open(view, visit) {
  return (visit.flags.first ? openGame : openLobby)(view, visit);
}
