// A comparison as a table. Its columns are those of `plyworks compare`.

import { html } from "../shell/dom.js";

/**
 * @typedef {Record<string, any>} Row
 * @typedef {object} Column
 * @property {string} heading
 * @property {(row: Row) => unknown} cell Null or nothing leaves it blank.
 * @property {boolean} [isWords]
 * @property {string} [least] The field of which the smallest is picked out.
 * @property {string} [about]
 */

/**
 * @param {number | null | undefined} value
 * @param {Intl.NumberFormatOptions} options
 */
const number = (value, options = {}) => value?.toLocaleString("en", options);

/** @param {number} seconds */
function time(seconds) {
  const [value, unit] = seconds < 1 ? [seconds * 1000, "ms"] : [seconds, "s"];
  return `${number(value, { maximumFractionDigits: value < 10 ? 2 : 0 })} ${unit}`;
}

/** @param {Row} row */
function score({ score, plies, payoffs }) {
  if (payoffs) return `(${payoffs.join(", ")})`;
  if (typeof plies === "number") return `${score > 0 ? "win" : "loss"} in ${plies}`;
  return number(score, { useGrouping: false });
}

/** @type {Column[]} */
const COLUMNS = [
  { heading: "Depth", cell: (row) => row.depth },
  { heading: "Algorithm", cell: (row) => row.algorithm, isWords: true },
  { heading: "Heuristic", cell: (row) => row.heuristic, isWords: true },
  { heading: "Nodes", cell: (row) => number(row.nodes), least: "nodes" },
  { heading: "Leaves", cell: (row) => number(row.leaves), least: "leaves" },
  { heading: "Expanded", cell: (row) => number(row.expanded), least: "expanded" },
  { heading: "Generated", cell: (row) => number(row.generated), least: "generated" },
  { heading: "Cost", cell: (row) => number(row.cost) },
  { heading: "Score", cell: score },
  { heading: "Move", cell: (row) => row.best_move, isWords: true },
  {
    heading: "Minimum",
    cell: (row) => number(row.minimum_leaves),
    about: "the fewest leaves that any search can look at (Knuth and Moore)",
  },
  { heading: "Cutoffs", cell: (row) => number(row.cutoffs || null) },
  {
    heading: "First",
    cell: (row) => number(row.first_move_share, { style: "percent" }),
    about: "the share of the cutoffs that the first move caused",
  },
  {
    heading: "Hits",
    cell: (row) => number(row.table_hits || null),
    about: "nodes that the transposition table answered",
  },
  {
    heading: "Branching",
    cell: (row) => row.branching?.toFixed(2),
    about: "that of a uniform tree as deep, with as many nodes",
  },
  { heading: "Time", cell: (row) => time(row.seconds) },
  { heading: "Stopped by", cell: (row) => row.stopped, isWords: true },
];

/**
 * The table, without the columns that would be empty, and its legend.
 * @param {Row[]} rows
 */
export function table(rows) {
  const columns = COLUMNS.filter(({ cell }) => rows.some((row) => (cell(row) ?? "") !== ""));
  const headings = columns.map(({ heading, isWords }) =>
    html("th", { scope: "col", class: isWords ? "words" : "" }, heading),
  );
  const depths = [...new Set(rows.map((row) => row.depth))];
  const groups = depths.map((depth) => rows.filter((row) => row.depth === depth));
  const bodies = groups.map((group) =>
    html("tbody", {}, ...group.map((row) => line(row, group, columns))),
  );
  const grid = html("table", {}, html("thead", {}, html("tr", {}, ...headings)), ...bodies);
  const reasons = new Set(rows.flatMap((row) => (row.stopped ? [] : (row.reason ?? []))));
  const notes = columns.flatMap(({ heading, about }) => (about ? [`${heading}: ${about}.`] : []));
  return [
    ...[...reasons].map((reason) => html("p", { class: "warning" }, reason)),
    html("div", { class: "figures", tabindex: 0, role: "region", "aria-label": "The table" }, grid),
    html("p", { class: "help" }, ["The least work is in bold.", ...notes].join(" ")),
  ];
}

/**
 * @param {Row} row
 * @param {Row[]} group The rows of its depth.
 * @param {Column[]} columns
 */
function line(row, group, columns) {
  const finished = group.filter(({ stopped }) => !stopped);
  const cells = columns.map(({ cell, isWords, least }) => {
    const element = html("td", { class: isWords ? "words" : "" }, `${cell(row) ?? ""}`);
    if (least && !row.stopped && finished.some((other) => other[least] > row[least])) {
      const isLeast = finished.every((other) => other[least] >= row[least]);
      element.classList.toggle("least", isLeast);
    }
    return element;
  });
  return html("tr", {}, ...cells);
}
