// The screen Tours.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, press } from "../support.js";
import { messageAt, visit } from "../workbench.js";

/** A tour of 4x3. */
const TOUR = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2".split(" ");

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });

test("clicks set the start and the holes, and the search keeps to them", async () => {
  const page = await visit("#/tours?size=5x5");
  await square(page, "b1").click();
  await page.getByLabel("A click").selectOption("hole");
  for (const name of ["c3", "a5", "a5"]) await square(page, name).click();
  await page.waitForURL(/start=b1&holes=c3&/);
  await page.getByRole("button", { name: "Watch" }).click();
  await page.getByText(/^Square 1: b1/).waitFor();
  const first = await page.locator(".stage").elementHandle();
  await page.getByLabel("Method").selectOption("backtrack");
  await page.waitForFunction((stage) => !stage.isConnected, first);
  await page.getByText(/^Square 1: b1/).waitFor();
  await page.getByRole("button", { name: "End" }).click();
  await page.getByText(/^24 of 24 squares/).waitFor();
});

test("where there is no tour, it says why", async () => {
  const page = await visit("#/tours?size=5x5&closed=true&method=auto&view=watch");
  await page.getByText(/No tour was found: .*(odd|colour)/).waitFor();
});

test("a tour is made by hand, with a slip, a way back and a reload", async () => {
  const page = await visit("#/tours?size=4x3&view=hand");
  for (const name of ["a3", "b1", "a1"]) await square(page, name).click();
  await page.getByText(/b1.*a1|a1.*b1/).waitFor();
  await square(page, "a3").click();
  await page.getByText(/^1 of 12 squares/).waitFor();
  await page.reload();
  for (const name of TOUR.slice(1)) await square(page, name).click();
  await page.getByText("All 12 squares: a tour!").waitFor();
});

test("the hints lead to a tour, by keyboard or by click", async () => {
  const page = await visit("#/tours?size=4x3&view=hand");
  await square(page, "a3").focus();
  await press(page, "ArrowDown", 2);
  await press(page, "Enter");
  for (let visited = 1; visited < 12; visited++) {
    await page.getByText(`${visited} of 12 squares`).waitFor();
    await page.getByRole("button", { name: "Hint" }).click();
    const [, next] = (await page.getByText(/goes on with/).innerText()).match(/(\w+)\.$/);
    await square(page, next).and(page.locator(".suggested")).click();
  }
  await page.getByText(/^All 12 squares/).waitFor();
  assert.equal(await square(page, "a1").getAttribute("aria-label"), "a1, the start");
});

test("a slip is explained beside its field", async () => {
  const page = await visit("#/tours");
  for (const [label, slip, cause] of [
    ["Size", "8y8", /8y8/],
    ["Size", "200", /10000 squares/],
    ["Start", "z9", /z9/],
    ["Holes", "a1 k4", /k4/],
  ]) {
    const field = page.getByLabel(label, { exact: true });
    const before = await field.inputValue();
    await field.fill(slip);
    await field.press("Enter");
    assert.match(await messageAt(field), cause);
    await field.fill(before);
    await field.press("Enter");
  }
});

test("it is accessible, light and dark", async () => {
  const page = await visit("#/tours?view=hand&moves=a1+b3&holes=d4");
  await square(page, "b3").waitFor();
  await assertAccessible(page);
  const phone = await visit("#/tours?view=watch", { colorScheme: "dark", viewport: PHONE });
  await phone.getByText(/^Square 1/).waitFor();
  await assertAccessible(phone);
});
