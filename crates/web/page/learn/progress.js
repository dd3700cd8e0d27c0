// A learner's progress, which is kept as the text of the command line's own file.

import { button, dialog, download, html } from "../shell/dom.js";
import { fileField, isAbort } from "../shell/fields.js";
import { reopen } from "../shell/router.js";
import { read, write } from "../shell/storage.js";
import { ask } from "../transport.js";

const KEY = "progress";

export class Progress {
  /** Why what is kept cannot be read. It is then left as it is. */
  fault = "";
  /** What has been solved since. */
  #meanwhile = "";

  /** @param {AbortSignal} signal */
  async check(signal) {
    try {
      if (this.text) await ask("learn", { progress: this.text }, { signal });
    } catch (error) {
      if (isAbort(error) || !(error instanceof Error)) throw error;
      this.fault = `${error.message}\nIt is left as it is, and what you solve now is not kept.`;
    }
  }

  /** It is read for each request, since another tab may have added to it. */
  get text() {
    return this.fault ? this.#meanwhile : (read(KEY) ?? "");
  }

  set text(text) {
    if (this.fault) this.#meanwhile = text;
    else write(KEY, text);
  }

  /** Lets the learner take it to another computer, or bring it from one. */
  showDialog() {
    const file = fileField("Add what a progress file has solved", async (text) => {
      try {
        this.text = (await ask("learn", { progress: [this.text, text] })).progress;
        reopen();
      } catch (error) {
        file.say(error);
      }
    });
    const words = "Your progress is kept in this browser. The terminal keeps the same file.";
    const save = button("Save it as a file", () => download("progress.toml", read(KEY) ?? ""));
    dialog(
      "Your progress",
      html("div", { class: "stack" }, html("p", {}, words), save, file.element),
    );
  }
}
