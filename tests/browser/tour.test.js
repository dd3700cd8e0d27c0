// The page that plays a knight's tour back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, isInView, json, open, PHONE, press, story } from "./support.js";

const PLAIN = ["tour", "5x5", "--method", "plain", "--start", "a1"];

/** @param {import("playwright-core").Page} page */
const numbers = (page) => page.locator(".numbers text").allTextContents();

test("it numbers the squares, and shows each candidate's exits", async () => {
  const page = await open(["tour", "8x8", "--start", "a1"]);
  assert.match(await story(page), /^Square 1: a1. Exits: (b3|c2) has 5, (b3|c2) has 5.$/);
  await press(page, "PageDown", 2);
  assert.deepEqual(await numbers(page), ["1", "2", "3"]);
  await press(page, "End");
  assert.equal((await numbers(page)).length, 64);
});

test("a link names the square to begin with", async () => {
  const page = await open(["tour", "8x8"], { file: "page.html#20" });
  assert.ok((await story(page)).startsWith(`Square 20: ${json("tour", "8x8").squares[19]}.`));
});

test("it has every jump and every retreat that the search counts", async () => {
  const { steps, retreats } = json(...PLAIN);
  const page = await open(PLAIN);
  assert.equal(await page.getByRole("slider").getAttribute("max"), `${steps + retreats}`);
  while (!(await story(page)).includes("A dead end")) await press(page, "ArrowRight");
  const deepest = (await numbers(page)).length;
  await press(page, "ArrowRight");
  assert.match(await story(page), /^Back from/);
  assert.equal((await numbers(page)).length, deepest - 1);
  assert.equal(await page.locator(".failed").count(), 1);
  await press(page, "End");
  const counts = `25 of 25 squares\n${retreats.toLocaleString("en")} taken back`;
  assert.equal(await page.locator(".counts").innerText(), counts);
});

test("past its limit, it says how much is left out", async () => {
  const page = await open(["tour", "8x8", "--method", "plain", "--nodes", "100500"]);
  await press(page, "End");
  assert.match(await story(page), /Another 500 jumps are not shown. No tour was found/);
});

test("on a large board it follows the knight", async () => {
  const page = await open(["tour", "60x60"], { viewport: PHONE });
  await page.getByRole("slider").fill("1500");
  assert.ok(await isInView(page, ".numbers > :last-child"));
  assert.ok((await page.locator(".numbers > :last-child").boundingBox()).width > 20);
});

test("it is accessible, light and dark", async () => {
  await assertAccessible(await open(PLAIN));
  await assertAccessible(await open(PLAIN, { colorScheme: "dark", viewport: PHONE }));
});
