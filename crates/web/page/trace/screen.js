// Trace: one search, step by step, or the same tree to work by hand.

import { SearchForm } from "../lab/form.js";
import { Stage } from "../lab/stage.js";
import { button, download, enable, html, tool, useStyle } from "../shell/dom.js";
import { isAbort, menuField, offer, switchField } from "../shell/fields.js";
import { catalogue } from "../shell/picker.js";
import { record } from "../shell/router.js";
import { Work } from "../shell/work.js";

const SAVE = "M12 4v11m-4-4l4 4 4-4M5 19h14";

/**
 * @param {HTMLElement} view
 * @param {import("../shell/router.js").Visit} visit
 */
export async function open(view, { flags, signal }) {
  const [{ games, algorithms }] = await Promise.all([catalogue(), useStyle("lab/lab.css")]);
  const algorithm = menuField("Algorithm", []);
  const negamax = switchField("Values as in negamax");
  const own = () => ({ algorithm: algorithm.value, negamax: negamax.value });
  const random = button("Random tree", drawLots);
  const save = tool("Save as a page", SAVE, () => download("trace.html", stage.page));
  const work = new Work(signal);
  /** What the picture is of, which may not be what the fields hold by now. */
  let shown = flags;
  const stage = new Stage(signal, (place) => record({ ...shown, ...place }));

  const fields = new SearchForm(games, flags, {
    verb: "Trace",
    depth: "2",
    onGame(game, flags) {
      offer(algorithm.control, [["", "As usual"], ...game.algorithms], flags.algorithm ?? "");
      negamax.value = fields.hasPaths ? "" : (flags.negamax ?? "");
      negamax.element.hidden = fields.hasPaths;
      random.hidden = game.name !== "tree";
    },
    run: (isTyping) => run({ isStep: !isTyping }),
  });
  fields.settings.append(negamax.element);
  fields.method.append(
    html(
      "div",
      { class: "row" },
      algorithm.element,
      fields.depth.element,
      fields.evaluation.element,
    ),
    fields.more,
    html("div", { class: "row actions" }, fields.submit, random, save),
    work.element,
    fields.message.element,
  );
  view.classList.add("lab");
  view.append(
    html("h1", { class: "spoken" }, "Trace"),
    html("div", { class: "split above" }, fields.element, stage.element),
  );
  fields.load({ game: "tree", ...flags });
  fields.follow(signal);
  await run({ isStep: false }, flags);

  /**
   * @param {{isStep: boolean}} history
   * @param {import("../lab/stage.js").Place} place
   */
  async function run(history, { tab, step } = {}) {
    shown = { ...fields.flags, ...own() };
    record({ ...shown, tab, step }, history);
    algorithm.help(algorithms.find(({ name }) => name === algorithm.value)?.about ?? "");
    let failure = null;
    try {
      const request = { ...fields.request(own()), draw: "html" };
      const { picture } = await work.run("trace", request, { label: "Tracing" });
      await stage.show(picture, { tab, step });
    } catch (error) {
      if (isAbort(error)) return;
      failure = error;
    }
    stage.element.classList.toggle("stale", Boolean(failure));
    stage.element.inert = Boolean(failure);
    enable(save, !failure);
    await fields.say(failure, { algorithm, negamax });
  }

  async function drawLots() {
    try {
      const { tree } = await work.run("exercise", { seed: Math.floor(Math.random() * 1e9) });
      fields.load({ game: "tree", position: tree });
      await run({ isStep: true });
    } catch (error) {
      fields.message.say(error);
    }
  }
}
