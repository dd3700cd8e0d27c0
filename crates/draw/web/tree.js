// The picture of a tree, with handles on the parts of each node.

import { fill, picture, svg } from "./dom.js";
import { Viewport } from "./viewport.js";

/**
 * @typedef {object} TreeNode
 * @property {string} name
 * @property {string} role `max`, `min`, `chance`, or a player such as `p2`.
 * @property {string} label What stands there before the search.
 * @property {number | null} parent
 * @property {number[]} children
 * @property {number} x
 * @property {number} y
 *
 * @typedef {object} TreeData
 * @property {string} svg
 * @property {import("./viewport.js").Box} box
 * @property {number} lettering
 * @property {{value: number, window: number}} fields The widths left free for fields to fill in.
 * @property {boolean} isTyped Whether the tree is given beforehand, rather than grown by the search.
 * @property {TreeNode[]} nodes The root first, and each node after its parent.
 */

export class TreeView {
  /** @param {TreeData} data */
  constructor(data) {
    this.picture = fill(picture(data.svg), { class: data.isTyped ? "tree" : "tree grown" });
    this.viewport = new Viewport(this.picture, data.box, data.lettering);
    const parts = new Map([...this.picture.querySelectorAll("g")].map((part) => [part.id, part]));
    this.nodes = data.nodes.map((node, id) => {
      const body = parts.get(`node${id}`);
      if (node.children.length > 0) body?.classList.add(node.role);
      return { ...node, body, edge: parts.get(`edge${id}`) };
    });
    this.tags = svg("g", { class: "tags" });
    this.picture.append(this.tags);
    // A page may hold several trees.
    for (const part of parts.values()) part.removeAttribute("id");
  }

  /**
   * Switches classes on a node and the edge above it.
   * @param {number} id
   * @param {Record<string, boolean>} classes
   */
  mark(id, classes) {
    const { body, edge } = this.nodes[id];
    for (const [name, isOn] of Object.entries(classes)) {
      body?.classList.toggle(name, isOn);
      edge?.classList.toggle(name, isOn);
    }
  }

  /**
   * Writes at a node, where the picture has a place for it.
   * @param {number} id
   * @param {Record<string, string>} labels Any of `value`, `alpha` and `beta`.
   */
  label(id, labels) {
    const { body, label } = this.nodes[id];
    const write = (/** @type {string} */ selector, text = "") => {
      const element = body?.querySelector(selector);
      if (element && element.textContent !== text) element.textContent = text;
    };
    write("[font-weight]", labels.value ?? label);
    write(".alpha", labels.alpha);
    write(".beta", labels.beta);
  }

  /**
   * Puts a word on the edges above some nodes, in place of any earlier ones.
   * @param {[id: number, text: string][]} tags
   */
  tag(tags) {
    const texts = tags.map(([id, text]) => {
      const { x, y, parent } = this.nodes[id];
      const above = this.nodes[parent ?? id];
      return svg("text", { x: x + 0.4 * (above.x - x), y: y + 0.4 * (above.y - y) }, text);
    });
    this.tags.replaceChildren(...texts);
  }

  /**
   * A node and its ancestors.
   * @param {number | null} id
   * @returns {number[]}
   */
  path(id) {
    return id === null ? [] : [id, ...this.path(this.nodes[id].parent)];
  }
}
