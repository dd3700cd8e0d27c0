// Working a tree by hand: checked on the page, or handed in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, CLASSIC, folder, json, open, press, story } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {string[]} args */
async function practise(args) {
  const page = await open(args);
  await page.getByRole("button", { name: "Practise" }).click();
  return page;
}

/**
 * @param {Page} page
 * @param {Record<string, string>} fields By label.
 */
async function write(page, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(text);
  }
}

/**
 * Clicks the middle of a branch, as a mouse would.
 * @param {Page} page
 * @param {string} name
 */
async function strike(page, name) {
  const box = await page.getByRole("switch", { name: `Prune ${name}`, exact: true }).boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

/** @param {Page} page */
async function check(page) {
  await page.getByRole("button", { name: "Check" }).click();
  return story(page);
}

test("the textbook's own answer is right, however its numbers are spelt", async () => {
  const page = await practise(CLASSIC);
  for (const [node, alpha, beta, value] of [
    ["A", "-inf", "inf", "3"],
    ["B", "−∞", "+∞", "3.0"],
    ["C", "3", "i", "<=2"],
    ["D", "6/2", "Infinity", "2"],
  ]) {
    await write(page, { [`α on entering ${node}`]: alpha, [`β on entering ${node}`]: beta });
    await write(page, { [`Value of ${node}`]: value });
  }
  await strike(page, "#5");
  await page.getByRole("switch", { name: "Prune #6" }).press("Space");
  await page.getByRole("combobox", { name: "Cutoff at C" }).selectOption("shallow");
  assert.match(await check(page), /No slip so far. Still to do: the best move/);
  await page.getByRole("combobox", { name: "Best move" }).selectOption("B");
  assert.match(await check(page), /All of it is right/);
});

test("the first slip is the first in the order of the search, and has its reason", async () => {
  const page = await practise(CLASSIC);
  await write(page, { "Value of A": "14", "α on entering C": "-inf", "Value of B": "12" });
  await strike(page, "#3");
  assert.match(await check(page), /branch to #3.*B has no cutoff.*no child has given ≤ α = −∞/);
  await strike(page, "#3");
  assert.match(await check(page), /value of B.*MIN takes the least .*\(3, 12, 8\)/);
  assert.equal(await page.getByLabel("Value of B").getAttribute("aria-invalid"), "true");
  await write(page, { "Value of B": "3" });
  assert.match(await check(page), /α at C.*α = 3.*A takes 3 from B/);
  await write(page, { "α on entering C": "3" });
  assert.match(await check(page), /#5 is pruned.*2 ≤ α = 3/);
});

test("checking unfinished work gives nothing away", async () => {
  const page = await practise(CLASSIC);
  await write(page, { "Value of B": "3" });
  assert.equal(await check(page), "No slip so far. Still to do: α at A.");
});

test("striking all of a node's leaves is striking the node", async () => {
  const page = await practise(["trace", "tree", "--position", "[5,[3,[7,8]]]"]);
  await write(page, { "Value of A": "5" });
  await strike(page, "#3");
  assert.match(await check(page), /C is pruned/);
  await strike(page, "#4");
  assert.match(await check(page), /No slip/);
});

test("a reload loses no work, and another tree starts blank", async () => {
  const page = await open(["exercise", "--seed", "7"]);
  await write(page, { "Value of H": "7" });
  await strike(page, "#4");
  await page.reload();
  assert.equal(await page.getByLabel("Value of H").inputValue(), "7");
  assert.ok(await page.getByRole("switch", { name: "Prune #4" }).isChecked());
  json("exercise", "--seed", "8", "--output", "page.html");
  await page.reload();
  assert.equal(await page.getByLabel("Value of H").inputValue(), "");
});

test("payoffs are filled in as tuples", async () => {
  const tree = ["--players", "2", "--position", "[[(3,2),(7,5)],[(12,1),(4,6)]]"];
  const page = await practise(["trace", "tree", ...tree]);
  await write(page, { "Value of B": "7, 5", "Value of C": "(12,1)" });
  assert.match(await check(page), /value of C. C returns \(4,6\).*P2 takes/);
});

test("a mean is right to two places", async () => {
  const tree = ["--position", "[[1,2,4],[0,1]]", "--layers", "max,chance"];
  const page = await practise(["trace", "tree", ...tree]);
  await write(page, { "Value of B": "2.33" });
  assert.match(await check(page), /No slip/);
  await write(page, { "Value of B": "2.3" });
  assert.match(await check(page), /value of B.*the mean/);
});

test("an exercise opens with its questions, and can be shown blank by blank", async () => {
  const page = await open(["exercise", "--seed", "7"]);
  assert.match(await page.locator(".side:visible").innerText(), /Which leaves are never looked at/);
  assert.equal(await page.locator(".strike:visible, .best:visible").count(), 0);
  await page.getByRole("button", { name: "Show the next" }).focus();
  await press(page, "Enter", 70);
  assert.match(await story(page), /All of it is right/);
  const { score } = json("exercise", "--seed", "7", "--answer");
  assert.equal(await page.getByLabel("Value of A").inputValue(), `${score}`);
});

test("a student's sheet holds no answer, and what it saves can be marked", async () => {
  const set = ["exercise", "--seed", "987654", "--students", "3"];
  const page = await open(set, { file: "page-02.html" });
  const { answer } = json(...set, "--answer").keys[1];
  const source = readFileSync(join(folder, "page-02.html"), "utf8");
  assert.doesNotMatch(source, /987654|--answer|cutoff: \d|is entered with/);
  await assertAccessible(page);

  await write(page, { "Value of A": `${answer.score}`, "α on entering B": "-i" });
  await page
    .getByRole("combobox", { name: "Best move" })
    .selectOption({ index: +answer.best_move });
  for (const { node } of answer.pruned) await strike(page, node);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save my answer" }).click();
  const marks = json(...set, "--mark", await (await download).path());
  assert.deepEqual([marks.sheet, marks.correct], [2, true]);
});
