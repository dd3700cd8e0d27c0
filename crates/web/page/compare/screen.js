// Compare: algorithms side by side, as a plot and a table.

import { SearchForm } from "../lab/form.js";
import { download, html, picture, tool, useStyle } from "../shell/dom.js";
import { isAbort, Message, switchField, textField } from "../shell/fields.js";
import { catalogue } from "../shell/picker.js";
import { record } from "../shell/router.js";
import { Work } from "../shell/work.js";
import { table } from "./table.js";

const SAVE = "M12 4v11m-4-4l4 4 4-4M5 19h14";
/** So that a comparison that is too deep still ends, with the rows that did. */
const USUAL_TIME = "2s";
/** Each search has a table of so many MiB. A small device has room for no more. */
const HASH = 64;

/** A box to tick for each algorithm. */
class Algorithms {
  /** @type {[name: string, field: import("../shell/picker.js").AnyField][]} */
  #boxes = [];
  #list = html("fieldset");
  #message = new Message();
  element = html("div", { class: "stack" }, this.#list, this.#message.element);

  /**
   * @param {import("../shell/picker.js").Entry[]} entries
   * @param {string[]} chosen
   */
  offer(entries, chosen) {
    this.#boxes = entries.map(({ name, about }) => {
      const field = switchField(name, { value: `${chosen.includes(name)}` });
      field.element.title = about;
      return [name, field];
    });
    const legend = html("legend", {}, "Algorithms (none: the usual)");
    this.#list.replaceChildren(legend, ...this.#boxes.map(([, field]) => field.element));
  }

  get value() {
    return this.#boxes.flatMap(([name, field]) => (field.value ? [name] : [])).join(",");
  }

  /** @param {unknown} error */
  say(error) {
    this.#message.say(error);
  }
}

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function open(view, { flags, signal }) {
  const [list] = await Promise.all([catalogue(), useStyle("lab/lab.css")]);
  const algorithms = new Algorithms();
  const time = textField("Time for each", { value: flags.time, placeholder: USUAL_TIME });
  const own = () => ({ algorithms: algorithms.value, time: time.value });
  const work = new Work(signal);
  const result = html("div", { class: "stack result" });

  const fields = new SearchForm(list.games, flags, {
    verb: "Compare",
    depth: "1..4",
    onGame(game, flags) {
      const offered = list.algorithms.filter(({ name }) => game.algorithms.includes(name));
      algorithms.offer(offered, flags.algorithms?.split(",") ?? []);
      fields.depth.label.textContent = fields.hasPaths ? "Depth" : "Depth, or a range";
    },
    run: (isTyping) => run({ isStep: !isTyping }),
  });
  fields.method.append(
    algorithms.element,
    html("div", { class: "row" }, fields.depth.element, time.element, fields.evaluation.element),
    fields.more,
    html("div", { class: "row actions" }, fields.submit),
    work.element,
    fields.message.element,
  );
  view.classList.add("lab");
  view.append(
    html("h1", { class: "spoken" }, "Compare"),
    html("div", { class: "split above" }, fields.element, result),
  );
  const first = { game: "connect4", depth: "1..5", algorithms: "minimax,alphabeta,ordered,table" };
  fields.load(flags.game ? flags : { ...first, ...flags });
  fields.follow(signal);
  await run({ isStep: false });

  /** @param {{isStep: boolean}} history */
  async function run(history) {
    record({ ...fields.flags, ...own() }, history);
    const request = { time: USUAL_TIME, hash: HASH, ...fields.request(own()), draw: "svg" };
    let failure = null;
    result.classList.add("stale");
    result.inert = true;
    try {
      const answer = await work.run("compare", request, { label: "Searching" });
      const figures = html("div", { class: "card stack" }, ...table(answer.rows));
      result.replaceChildren(plot(answer.picture), figures);
      result.classList.remove("stale");
      result.inert = false;
    } catch (error) {
      if (isAbort(error)) return;
      failure = error;
    }
    await fields.say(failure, { algorithms, time });
  }
}

/** @param {string} source */
function plot(source) {
  const drawing = picture(source);
  drawing.setAttribute("role", "img");
  const save = tool("Save the plot", SAVE, () => download("compare.svg", source));
  const frame = { class: "plot", tabindex: 0, role: "region", "aria-label": "The plot" };
  return html("div", { class: "card saved" }, html("div", frame, drawing), save);
}
