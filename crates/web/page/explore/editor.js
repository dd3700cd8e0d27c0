// Sets a position up by hand. The page keeps which piece stands where; the program draws that, and
// says whether it is a position.

import { Board } from "../board/board.js";
import { pieceImage } from "../board/figures.js";
import { button, enable, html, icon } from "../shell/dom.js";
import { Message, menuField } from "../shell/fields.js";
import { asRequest, catalogue } from "../shell/picker.js";
import { address, record } from "../shell/router.js";
import { look, onSettings } from "../shell/settings.js";
import { ask } from "../transport.js";

const ERASER = "M8 20h12M5 14l9-9l6 6l-9 9H8l-3-3a2 2 0 0 1 0-3zM9 10l6 6";
const ERASE = -1;

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function openEditor(view, { flags: all, signal }) {
  const { edit, placed: given, side: givenSide, flipped, ...flags } = all;
  const base = () => ({ ...asRequest(flags), ...look(), flipped: flipped === "true" });
  const first = await ask("board", base(), { signal });
  if (!first.pieces.length)
    throw new Error(`A position of ${flags.game} cannot be set up by hand.`);
  const game = (await catalogue()).games.find(({ name }) => name === flags.game.split(":")[0]);

  /** The number of the piece on each cell. @type {Map<string, number>} */
  let placed = new Map(Object.entries(first.placed));
  let brush = 0;
  let asking = new AbortController();
  const board = new Board({
    point(id) {
      if (brush === ERASE || placed.get(id) === brush) placed.delete(id);
      else placed.set(id, brush);
      draw();
    },
    canLift: (id) => placed.has(id),
    drop(from, to) {
      const piece = placed.get(from) ?? 0;
      placed.delete(from);
      if (to) placed.set(to, piece);
      draw();
    },
    lift: (id) => id,
    hover() {},
    cancel() {},
  });

  const faces = [...first.pieces.map(pieceImage), icon(ERASER)];
  const brushes = faces.map((face, at) => {
    const isEraser = at === first.pieces.length;
    const name = isEraser ? "Remove" : first.pieces[at].name;
    const pick = () => {
      brush = isEraser ? ERASE : at;
      for (const other of brushes) other.ariaPressed = `${other === brushes[at]}`;
    };
    return button(face, pick, { "aria-pressed": `${!at}`, "aria-label": name, title: name });
  });
  /** @type {[string, string][]} */
  const sides = (game?.players ?? []).map((name, at) => [["first", "second"][at], name]);
  const isCounted = game?.inputs.includes("to_move");
  const side = menuField("To move", isCounted ? [["", "As usual"], ...sides] : sides, {
    value: givenSide ?? (isCounted && (given || (await isUsualTurn())) ? "" : first.view.to_move),
  });
  side.element.hidden = sides.length < 2;
  side.control.addEventListener("change", () => draw());
  const fault = new Message();
  const text = html("code", { class: "position" });
  const explore = html("a", { class: "button primary" }, "Explore it");
  const play = html("a", { class: "button" }, "Play from it");

  /** A space stands for an empty board, since an address leaves out what is empty. */
  function placedText() {
    return [...placed].map((pair) => pair.join("=")).join(" ") || " ";
  }

  /** Whether the pieces alone tell whose turn it is, as they do where each move adds one. */
  async function isUsualTurn() {
    const { start } = await ask("board", { ...base(), placed: placedText() }, { signal });
    const again = start && (await ask("board", asRequest(start), { signal }));
    return again?.view.to_move === first.view.to_move;
  }

  async function draw(wanted = placedText()) {
    asking.abort();
    asking = new AbortController();
    try {
      const request = { ...base(), placed: wanted, side: side.value || null };
      const answer = await ask("board", request, {
        signal: AbortSignal.any([signal, asking.signal]),
      });
      record({ ...flags, edit, flipped, placed: wanted, side: side.value });
      placed = new Map(Object.entries(answer.placed));
      board.show(answer.view.board);
      fault.say(answer.fault ?? "");
      text.textContent = answer.start?.position ?? "";
      explore.href = address("explore", { ...answer.start, flipped });
      play.href = address("play", answer.start ?? {});
      for (const link of [explore, play]) enable(link, Boolean(answer.start));
    } catch (error) {
      fault.say(error);
    }
  }

  /** @param {Record<string, number>} pieces */
  const fill = (pieces) => {
    placed = new Map(Object.entries(pieces));
    draw();
  };
  const usual = async () => {
    const start = await ask("board", { game: flags.game }, { signal });
    fill(
      start.view.board.cells.length === first.view.board.cells.length ? start.placed : first.placed,
    );
  };
  const help =
    "Choose a piece, and click where it goes. Drag a piece to move it, or off the board.";
  const panel = html(
    "div",
    { class: "panel card stack padded" },
    html("h1", {}, "Set up a position"),
    html("p", { class: "help" }, help),
    html("div", { class: "brushes", role: "group", "aria-label": "Pieces" }, ...brushes),
    side.element,
    html(
      "div",
      { class: "actions" },
      button("Clear", () => fill({})),
      button("Usual start", usual),
    ),
    fault.element,
    text,
    html("div", { class: "actions" }, explore, play),
  );
  view.append(
    html("div", { class: "table" }, html("div", { class: "stage" }, board.element), panel),
  );
  board.show(first.view.board);
  onSettings(signal, () => draw());
  await draw(given);
}
