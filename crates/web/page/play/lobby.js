// The form that starts a game, or loads one.

import { button, dialog, html, picture } from "../shell/dom.js";
import { areaField, blame, fileField, form, submitButton, textField } from "../shell/fields.js";
import { asRequest, catalogue, GamePicker } from "../shell/picker.js";
import { address, record } from "../shell/router.js";
import { look } from "../shell/settings.js";
import { ask } from "../transport.js";
import { all, flagsOf, keep, keptList, newId } from "./kept.js";
import { PlayerFields } from "./players.js";
import { notices } from "./table.js";

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function openLobby(view, { flags, signal }) {
  const players = [new PlayerFields(), new PlayerFields()];
  const picker = new GamePicker((await catalogue()).games, flags, seat);
  const help = "Minutes for each side, and seconds added after each move.";
  const clock = textField("Clock", {
    value: flags.clock,
    placeholder: "None, or such as 3+2",
    help,
  });
  const swap = button("Change sides", () => {
    [players[0].value, players[1].value] = [players[1].value, players[0].value];
  });
  const preview = html("div", { class: "preview" });

  function seat() {
    for (const [side, fields] of players.entries()) fields.offer(picker.game, side);
    swap.hidden = picker.game.players.length < 2;
  }

  async function draw() {
    const wanted = address("", picker.flags);
    const request = { ...asRequest(picker.flags), ...look() };
    const answer = await ask("board", request, { signal }).catch(() => null);
    if (wanted !== address("", picker.flags)) return;
    preview.replaceChildren(...(answer?.view.board ? [picture(answer.view.board.picture)] : []));
  }

  async function start() {
    if (!(await picker.check())) return;
    /** @type {Record<string, string>} */
    const wanted = { ...picker.flags, first: "human", second: players[1].value && "human" };
    // Each is tried in turn, so that a message stands beside the field at fault.
    const fields = { first: players[0], second: players[1], clock };
    for (const [flag, field] of Object.entries(fields)) {
      wanted[flag] = field.value;
      try {
        if (field.value && field.value !== "human")
          await ask("play", asRequest(wanted), { signal });
      } catch (error) {
        return blame(error, fields, field);
      }
    }
    location.hash = address("play", wanted);
  }

  const choices = form(
    start,
    picker.element,
    html("div", { class: "row" }, ...players.map((fields) => fields.element)),
    clock.element,
    html("div", { class: "row" }, submitButton("Start"), swap, button("Load a game", load)),
  );
  choices.className = "card stack";
  picker.element.addEventListener("change", () => {
    record(picker.flags);
    draw();
  });
  view.append(html("h1", {}, "Play"), html("div", { class: "lobby" }, choices, preview));
  const games = all();
  if (games.length) view.append(html("h2", {}, "Your games"), keptList(games));
  view.classList.add("medium");
  seat();
  if (flags.second && players[1].value) players[1].value = flags.second;
  await draw();
}

function load() {
  const help = "What Save or `plyworks play` has written, or another program's record of a game.";
  const text = areaField("Or paste it", { rows: 6, help });
  const number = textField("Which game, if it holds several", { placeholder: "1, or a name" });
  const file = fileField("A file", (content) => resume(content, file));
  /** @param {string} content @param {{say(error: unknown): void}} field */
  async function resume(content, field) {
    try {
      const request = { text: content, number: number.value || null };
      notices.length = 0;
      const state = await ask("play", request, { onWarning: (words) => notices.push(words) });
      const flags = flagsOf(state, newId());
      keep(state, flags);
      location.hash = address("play", flags);
    } catch (error) {
      blame(error, { number }, field);
    }
  }
  const fields = [file.element, text.element, number.element, submitButton("Load")];
  const content = form(() => resume(text.value, text), ...fields);
  content.className = "stack";
  dialog("Load a game", content);
}
