// The fields for the flags on which textbooks differ.

import { menuField, switchField, textField } from "../shell/fields.js";

/** @import { AnyField } from "../shell/picker.js" */

/**
 * A menu whose first choice is the program's default, and so is no flag.
 * @param {string} label
 * @param {string} usual
 * @param {Record<string, string>} others
 */
function choice(label, usual, others) {
  return menuField(label, [["", usual], ...Object.entries(others)]);
}

/** By flag. @returns {Record<string, AnyField>} */
export function gameConventions() {
  return {
    root: choice("The root is", "MAX", { min: "MIN" }),
    direction: choice("Begin at the", "left", { right: "right" }),
    cut: choice("Cut when", "value ≥ β", { gt: "value > β" }),
    fail: choice("Fail", "soft", { hard: "hard" }),
    update: choice("Update α and β", "after the test", { first: "before it" }),
    order: choice("Order of moves", "as given", { best: "best first", worst: "worst first" }),
    goal: choice("Goal", "as usual", { outcome: "any win", fastest: "the fastest win" }),
    quiescence: choice("Quiescence", "as usual", { on: "on", off: "off" }),
    playouts: textField("Playouts of mcts", { placeholder: "10000" }),
    exploration: textField("Its exploration c", { placeholder: "as usual" }),
    seed: textField("Seed", { placeholder: "0" }),
    aspiration: choice("Aspiration", "on", { off: "off" }),
    symmetry: switchField("Skip mirror images"),
  };
}

/** The same for a puzzle whose answer is a shortest path. @returns {Record<string, AnyField>} */
export function pathConventions() {
  return {
    search: choice("A repeated state is", "as usual", {
      graph: "expanded once",
      reopen: "reopened if cheaper",
      visited: "queued once",
      path: "skipped on its path",
      tree: "taken as new",
    }),
    goal_test: choice("Test the goal when", "taken", { generated: "generated" }),
    ties: choice("Ties go", "from A to Z", {
      reverse: "from Z to A",
      oldest: "to the oldest",
      newest: "to the newest",
      "lowest-h": "to the lowest h",
    }),
    nodes: textField("Most nodes", { placeholder: "No limit" }),
  };
}
