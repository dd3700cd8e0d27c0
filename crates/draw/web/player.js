// The controls that step through anything: buttons, a slider, Play, and a clicker's keys.

import { bindKeys, button, clamp, html, iconButton, menu } from "./dom.js";

/** Steps a second. */
const SPEEDS = [0.5, 1, 2, 5, 20, 200, 2000];
/** At higher speeds than this many pictures a second, steps are passed over. */
const MOST_PICTURES = 25;

export class Player {
  #step = 0;
  #timer = 0;

  /**
   * @param {number} last The steps are 0 to `last`.
   * @param {(step: number) => string} show Draws a step, and returns what to say of it.
   */
  constructor(last, show) {
    this.last = last;
    this.show = show;
    this.story = html("p", { class: "story", role: "status" });
    this.play = button("Play", () => this.#toggle(), { class: "primary", title: "Space" });
    this.slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    this.count = html("span", { class: "count" });
    const speeds = SPEEDS.filter((speed) => speed <= Math.max(5, last / 3));
    this.speed = menu(
      "Speed",
      speeds.map((speed) => [speed, `${speed} a second`]),
    );
    this.speed.value = "1";

    const back = () => this.goTo(this.#step - 1);
    const next = () => this.goTo(this.#step + 1);
    const start = () => this.goTo(0);
    const end = () => this.goTo(last);
    const controls = html(
      "div",
      { class: "controls", role: "group", "aria-label": "Playback" },
      iconButton("Start", "M12 3 7 8l5 5M4 3v10", start),
      iconButton("Back", "M10.5 3l-5 5 5 5", back),
      this.play,
      iconButton("Next", "M5.5 3l5 5-5 5", next),
      iconButton("End", "M4 3l5 5-5 5M12 3v10", end),
      this.count,
      this.slider,
      this.speed,
    );
    this.element = html("div", { class: "player" }, this.story, controls);
    bindKeys(this.element, {
      ArrowLeft: back,
      PageUp: back,
      ArrowRight: next,
      PageDown: next,
      Home: start,
      End: end,
      " ": () => this.#toggle(),
    });
  }

  /**
   * Stops playing, and shows that step.
   * @param {number} step
   */
  goTo(step = this.#step) {
    this.pause();
    this.#draw(step);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.play.textContent = "Play";
    this.story.setAttribute("aria-live", "polite");
  }

  /** @param {number} step */
  #draw(step) {
    this.#step = clamp(step, 0, this.last);
    this.story.textContent = this.show(this.#step);
    this.slider.value = `${this.#step}`;
    this.count.textContent = [this.#step, this.last].map((n) => n.toLocaleString("en")).join(" / ");
    this.slider.dispatchEvent(new Event("step", { bubbles: true }));
  }

  #toggle() {
    if (this.#timer) return this.pause();
    if (this.#step === this.last) this.#draw(-1);
    this.play.textContent = "Pause";
    // A screen reader could not keep up.
    this.story.setAttribute("aria-live", "off");
    this.#advance();
  }

  #advance() {
    const speed = Number(this.speed.value);
    const stride = Math.ceil(speed / MOST_PICTURES);
    this.#draw(this.#step + stride);
    if (this.#step === this.last || !this.element.isConnected) this.pause();
    else this.#timer = setTimeout(() => this.#advance(), (1000 * stride) / speed);
  }
}
