// What a student has written on a tree: the fields, the struck branches, and the text to hand in.

import { fill, html, menu, svg } from "./dom.js";
import { TreeView } from "./tree.js";

/** @typedef {"value" | "alpha" | "beta" | "pruned" | "cutoff" | "move"} Part */
/** @typedef {{struck: number[], fields: Record<string, string>}} Work */

/** Each field's place, from the middle of its node. */
const FIELDS = {
  alpha: { y: -23, height: 22, hint: "α", name: "α on entering" },
  beta: { y: 1, height: 22, hint: "β", name: "β on entering" },
  value: { y: -13, height: 26, hint: "?", name: "Value of" },
};
const FIELD_GAP = 22;

export class Answers {
  /** The branches that have been clicked. @type {Set<number>} */
  #struck = new Set();
  /** By part and node. @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  #fields = new Map();

  /**
   * @param {import("./tree.js").TreeData} data
   * @param {boolean} prunes Whether there are windows to fill in, and branches to strike.
   * @param {() => void} onChange
   */
  constructor(data, prunes, onChange) {
    this.widths = data.fields;
    this.prunes = prunes;
    this.onChange = onChange;
    this.tree = new TreeView(data);
    this.tree.picture.classList.add("blank");
    fill(this.tree.picture, { role: "group", "aria-label": "The tree" });
    this.#addFields(0);
    this.choices = html("div", { class: "choices" }, ...this.#menus());
    for (const field of this.#fields.values()) field.addEventListener("input", onChange);
    this.#draw();
  }

  /**
   * @param {number} node
   * @param {Part} part
   */
  field(node, part) {
    return this.#fields.get(`${part} ${node}`);
  }

  /**
   * @param {number} node
   * @param {Part} part
   */
  get(node, part) {
    if (part === "pruned") return this.#isSkipped(node) ? "pruned" : "searched";
    return this.field(node, part)?.value.trim() ?? "";
  }

  /**
   * @param {number} node
   * @param {Part} part
   * @param {string} text
   */
  set(node, part, text) {
    const field = this.field(node, part);
    if (field) field.value = text;
    else if (text === "pruned") this.#struck.add(node);
    else if (this.#isSkipped(node)) this.#restore(node);
    this.#draw();
  }

  /** @returns {Work} */
  save() {
    const fields = [...this.#fields].map(([key, field]) => [key, field.value]);
    return { struck: [...this.#struck], fields: Object.fromEntries(fields) };
  }

  /** @param {Work} work By default, none. */
  load({ struck, fields } = { struck: [], fields: {} }) {
    this.#struck = new Set(struck);
    for (const [key, field] of this.#fields) field.value = fields[key] ?? "";
    this.#draw();
  }

  /** The lines that `plyworks exercise --mark` reads. */
  lines() {
    const nodes = this.tree.nodes.map(({ name }, id) => ({ name, id }));
    const pruned = nodes.filter(({ id }) => this.#struck.has(id)).map(({ name }) => name);
    const searched = nodes.filter(({ id }) => !this.#isSkipped(id));
    const parts = /** @type {const} */ (["alpha", "beta", "value", "cutoff"]);
    const filled = searched.flatMap(({ name, id }) =>
      parts
        .filter((part) => this.get(id, part) && !this.field(id, part)?.disabled)
        .map((part) => `${name} ${part}: ${this.get(id, part)}`),
    );
    const branches = this.prunes ? [`pruned: ${pruned.join(" ") || "none"}`] : [];
    return [`move: ${this.get(0, "move")}`, ...branches, ...filled];
  }

  /**
   * Tab goes through the fields in the order in which a search from the left fills them in.
   * @param {number} id
   */
  #addFields(id) {
    const { name, role, label, children, body } = this.tree.nodes[id];
    const below = children.map((child) => this.tree.nodes[child].name).join(", ");
    const described = below ? `${name}, ${role}, above ${below}` : `${name}, a leaf worth ${label}`;
    if (body) fill(body, { role: "img", "aria-label": described });
    if (this.prunes) this.#addSwitch(id);
    if (children.length === 0) return;
    if (this.prunes) this.#addField(id, "alpha");
    if (this.prunes) this.#addField(id, "beta");
    for (const child of children) this.#addFields(child);
    this.#addField(id, "value");
  }

  /**
   * @param {number} id
   * @param {keyof typeof FIELDS} part
   */
  #addField(id, part) {
    const node = this.tree.nodes[id];
    const { y, height, hint, name } = FIELDS[part];
    const width = part === "value" ? this.widths.value : this.widths.window;
    const x = part === "value" ? -FIELD_GAP - width : FIELD_GAP;
    const input = html("input", { class: part, placeholder: hint, autocapitalize: "off" });
    fill(input, { "aria-label": `${name} ${node.name}`, autocomplete: "off", spellcheck: "false" });
    input.addEventListener("focus", () => this.tree.viewport.follow(node));
    input.addEventListener("change", () => {
      input.value = input.value.replace(/i(nf(inity)?)?$|oo$/i, "∞");
    });
    this.#fields.set(`${part} ${id}`, input);
    const place = { x: node.x + x, y: node.y + y, width, height };
    this.tree.picture.append(svg("foreignObject", place, input));
  }

  /** @param {number} id */
  #addSwitch(id) {
    const node = this.tree.nodes[id];
    const line = node.edge?.querySelector("line");
    if (!node.edge || !line) return;
    const target = line.cloneNode();
    if (target instanceof Element) node.edge.prepend(fill(target, { class: "target" }));
    fill(node.edge, { role: "switch", tabindex: 0, "aria-label": `Prune ${node.name}` });
    const toggle = () => {
      if (!this.#struck.delete(id)) this.#struck.add(id);
      this.#draw();
      this.onChange();
    };
    node.edge.addEventListener("click", toggle);
    node.body?.addEventListener("click", toggle);
    node.edge.addEventListener("keyup", () => this.tree.viewport.follow(node));
    node.edge.addEventListener("keydown", (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      toggle();
    });
    this.tree.picture.append(node.edge, node.body ?? "");
  }

  #menus() {
    const { nodes } = this.tree;
    /** @type {(id: number, part: Part, name: string, options: string[]) => HTMLElement} */
    const add = (id, part, name, options) => {
      const select = menu(
        name,
        ["", ...options].map((option) => [option, option]),
      );
      this.#fields.set(`${part} ${id}`, select);
      return html("label", {}, name, select);
    };
    const moves = nodes[0].children.map((child) => nodes[child].name);
    const best = nodes[0].role === "chance" ? [] : [add(0, "move", "Best move, to", moves)];
    const cutoffs = nodes.flatMap(({ name, children }, id) =>
      this.prunes && children.length > 0
        ? [add(id, "cutoff", `Cutoff at ${name}`, ["shallow", "deep", "neither"])]
        : [],
    );
    return [...best, ...cutoffs];
  }

  /**
   * To strike all of a node's children is to strike the node.
   * @param {number} id
   * @returns {boolean}
   */
  #isSkipped(id) {
    const { children } = this.tree.nodes[id];
    if (this.tree.path(id).some((above) => this.#struck.has(above))) return true;
    return children.length > 0 && children.every((child) => this.#isSkipped(child));
  }

  /** @param {number} id */
  #restore(id) {
    this.#struck.delete(id);
    for (const child of this.tree.nodes[id].children) this.#restore(child);
  }

  #draw() {
    for (const [id, { edge, children }] of this.tree.nodes.entries()) {
      const [cut, isSkipped] = [this.#struck.has(id), this.#isSkipped(id)];
      this.tree.label(id, {});
      this.tree.mark(id, { cut, seen: !isSkipped });
      if (edge?.hasAttribute("role")) edge.ariaChecked = `${cut}`;
      for (const part of /** @type {const} */ (["alpha", "beta", "value"])) {
        this.field(id, part)?.toggleAttribute("disabled", isSkipped);
      }
      const cutsOff = !isSkipped && children.some((child) => this.#isSkipped(child));
      this.field(id, "cutoff")?.toggleAttribute("disabled", !cutsOff);
    }
  }
}
