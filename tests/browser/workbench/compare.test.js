// The screen Compare.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE } from "../support.js";
import { messageAt, visit } from "../workbench.js";

const CLASSIC = "#/compare?game=tree&algorithms=minimax,alphabeta";

/**
 * @param {import("playwright-core").Page} page
 * @param {string} heading
 */
async function column(page, heading) {
  await page.locator(".result:not(.stale) table").waitFor();
  const place = (await page.locator("th").allTextContents()).indexOf(heading);
  return page.locator(`td:nth-child(${place + 1})`).allTextContents();
}

test("the table and the plot have the textbook's counts", async () => {
  const page = await visit(CLASSIC);
  assert.deepEqual(await column(page, "Leaves"), ["9", "7"]);
  assert.deepEqual(await column(page, "Score"), ["3", "3"]);
  assert.match(await page.locator(".plot svg").textContent(), /minimax.*alphabeta/s);
  await page.getByLabel("minimax", { exact: true }).uncheck();
  assert.deepEqual(await column(page, "Algorithm"), ["alphabeta"]);
  await page.goBack();
  await page.getByRole("cell", { name: "minimax" }).waitFor();
});

test("a range of depths gives perft's counts for minimax", async () => {
  const page = await visit("#/compare?game=chess&depth=1..3&algorithms=minimax&quiescence=off");
  assert.deepEqual(await column(page, "Leaves"), ["20", "400", "8,902"]);
});

test("long work can be stopped, and a slip is explained beside its field", async () => {
  const page = await visit("#/compare?game=chess&depth=20&algorithms=minimax&time=50s");
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  await page.getByLabel("Time for each").fill("soon");
  await page.keyboard.press("Enter");
  assert.match(await messageAt(page.getByLabel("Time for each")), /such as 500ms/);
  await page.getByLabel("Time for each").fill("50ms");
  await page.keyboard.press("Enter");
  assert.deepEqual(await column(page, "Stopped by"), ["time"]);
});

test("it is accessible, light and dark", async () => {
  for (const options of [{}, { colorScheme: "dark", viewport: PHONE }]) {
    const page = await visit(CLASSIC, options);
    await column(page, "Nodes");
    await assertAccessible(page);
  }
});

test("in Romania, only the searches that count costs find the cheapest path", async () => {
  const page = await visit("#/compare?game=graph&position=romania&algorithms=bfs,ucs");
  assert.deepEqual(await column(page, "Cost"), ["450", "418"]);
});
