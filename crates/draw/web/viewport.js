// A window on a picture. It shows all of it where that can be read, and otherwise follows the action.

import { bindKeys, button, clamp, html, iconButton } from "./dom.js";

/** @import { Point } from "./dom.js" */
/** @typedef {Point & {width: number, height: number}} Box */

// Sizes of the picture's lettering, as multiples of the page's own.
const SMALLEST_LEGIBLE = 0.5;
const COMFORTABLE = 0.9;
const LARGEST = 3;

const ZOOM_STEP = 1.4;
/** Pixels that a pointer moves before a click becomes a drag. */
const SLACK = 5;

export class Viewport {
  /** Pixels to a unit, once the reader has chosen; 0 shows everything. @type {number | null} */
  #chosenScale = null;
  /** @type {Point | null} */
  #subject = null;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #scale = 1;

  /**
   * @param {SVGSVGElement} picture
   * @param {Box} box The part of it that holds anything.
   * @param {number} lettering The size of its small text, in its own units.
   */
  constructor(picture, box, lettering) {
    this.picture = picture;
    this.box = box;
    this.lettering = lettering;
    this.centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const zoomIn = () => this.#zoom(ZOOM_STEP);
    const zoomOut = () => this.#zoom(1 / ZOOM_STEP);
    const fit = () => this.#zoom(0);
    const tools = html(
      "div",
      { class: "zoom", role: "group", "aria-label": "Zoom" },
      iconButton("Zoom out", "M3 8h10", zoomOut),
      iconButton("Zoom in", "M3 8h10M8 3v10", zoomIn),
      button("Fit", fit),
    );
    this.element = html("div", { class: "viewport" }, picture, tools);
    bindKeys(this.element, {
      "+": zoomIn,
      "=": zoomIn,
      "-": zoomOut,
      0: fit,
      "Shift+ArrowLeft": () => this.#pan(80, 0),
      "Shift+ArrowRight": () => this.#pan(-80, 0),
      "Shift+ArrowUp": () => this.#pan(0, 80),
      "Shift+ArrowDown": () => this.#pan(0, -80),
    });
    this.#listenToPointers();
    new ResizeObserver(() => this.follow(this.#subject)).observe(this.element);
  }

  /**
   * Keeps a point in view, and moves no more than that takes.
   * @param {Point | null} subject With none, the whole picture is shown.
   */
  follow(subject) {
    this.#subject = subject;
    this.#draw();
    if (!subject) return;
    const { width, height } = this.#view();
    const { x, y } = this.centre;
    this.centre = {
      x: clamp(x, subject.x - width / 5, subject.x + width / 5),
      y: clamp(y, subject.y - height / 4, subject.y + height / 4),
    };
    this.#draw();
  }

  #view() {
    const { width, height } = this.picture.getBoundingClientRect();
    return { width: width / this.#scale, height: height / this.#scale };
  }

  #draw() {
    const { box } = this;
    const room = this.picture.getBoundingClientRect();
    if (room.width === 0 || room.height === 0) return;
    const natural = Number.parseFloat(getComputedStyle(this.element).fontSize) / this.lettering;
    const fit = Math.min(room.width / box.width, room.height / box.height, LARGEST * natural);
    const needsZoom = this.#subject && fit < SMALLEST_LEGIBLE * natural;
    const wanted = this.#chosenScale ?? (needsZoom ? COMFORTABLE * natural : fit);
    this.#scale = clamp(wanted, fit, 2 * LARGEST * natural);

    const { width, height } = this.#view();
    const x = within(this.centre.x, width, box.x, box.width);
    const y = within(this.centre.y, height, box.y, box.height);
    this.centre = { x, y };
    this.picture.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.element.classList.toggle("zoomed", this.#scale > fit);
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The point of the screen that stays put; by default the subject.
   */
  #zoom(factor, fixed) {
    const before = this.#scale;
    this.#chosenScale = before * factor;
    if (!fixed) return this.follow(this.#subject);
    this.#draw();
    const { x, y, width, height } = this.picture.getBoundingClientRect();
    const share = 1 - this.#scale / before;
    this.#pan(share * (fixed.x - x - width / 2), share * (fixed.y - y - height / 2));
  }

  /**
   * @param {number} right Pixels.
   * @param {number} down
   */
  #pan(right, down) {
    this.centre = { x: this.centre.x - right / this.#scale, y: this.centre.y - down / this.#scale };
    this.#draw();
  }

  #listenToPointers() {
    const { picture } = this;
    picture.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoom(Math.exp(-clamp(event.deltaY, -60, 60) / 300), event);
    });
    picture.addEventListener("pointerdown", (event) => this.#pointers.set(event.pointerId, event));
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      picture.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
  }

  /**
   * One pointer pans, and two pinch.
   * @param {PointerEvent} event
   */
  #drag(event) {
    const { pointerId } = event;
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    if (!this.picture.hasPointerCapture(pointerId) && distance(event, last) < SLACK) return;
    // The capture also keeps the drag from ending in a click on what lies under it.
    this.picture.setPointerCapture(pointerId);
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    if (other) this.#zoom(distance(event, other) / Math.max(1, distance(last, other)), other);
    else this.#pan(event.x - last.x, event.y - last.y);
    this.#pointers.set(pointerId, event);
  }
}

/**
 * The nearest middle for a view that stays on the picture, along one axis.
 * @param {number} middle
 * @param {number} view The view's length.
 * @param {number} start
 * @param {number} length The picture's.
 */
function within(middle, view, start, length) {
  const half = Math.min(view, length) / 2;
  return clamp(middle, start + half, start + length - half);
}

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
