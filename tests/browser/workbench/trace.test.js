// The screen Trace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, PHONE, press } from "../support.js";
import { messageAt, visit } from "../workbench.js";

/** @param {import("playwright-core").Page} page */
const tree = (page) => page.getByRole("textbox", { name: "Tree", exact: true });

/**
 * The values in the picture, once it has so many nodes and its last step is shown.
 * @param {import("playwright-core").Page} page
 * @param {number} nodes
 */
async function atTheEnd(page, nodes) {
  await page.waitForFunction(
    (nodes) =>
      document
        .querySelector(".stage-box > *")
        ?.shadowRoot.querySelector(".tree")
        ?.querySelectorAll(".node").length === nodes,
    nodes,
  );
  await page.getByRole("button", { name: "End" }).click();
  return page.locator(".tree:visible .node [font-weight]").allTextContents();
}

test("it begins with the textbook's tree, where alpha-beta skips two leaves", async () => {
  const page = await visit("#/trace");
  assert.equal((await atTheEnd(page, 13))[0], "3");
  assert.equal(await page.locator(".tree:visible .node.cut").count(), 2);
});

test("the picture follows the typing, and the arrow keys stay with the field", async () => {
  const page = await visit("#/trace");
  await tree(page).fill("[[1,7],[5,6]]");
  assert.equal((await atTheEnd(page, 7))[0], "5");
  const count = await page.locator(".count").innerText();
  await tree(page).press("ArrowLeft");
  assert.equal(await page.locator(".count").innerText(), count);
});

test("the address holds the conventions and the step, and Back undoes a choice", async () => {
  const page = await visit("#/trace?position=[[3,12],[2,4]]");
  await page.getByText("Conventions").click();
  await page.getByLabel("The root is").selectOption("min");
  await page.getByRole("button", { name: "Next" }).waitFor();
  await page.locator(".tree:visible .root.min").waitFor();
  await page.getByRole("button", { name: "Next" }).click();
  await press(page, "ArrowRight", 2);
  await page.waitForURL(/root=min.*step=3/);
  await page.reload();
  await page.getByText(/^3 \/ \d+$/).waitFor();
  assert.equal((await atTheEnd(page, 7))[0], "4");
  await page.goBack();
  await page.locator(".tree:visible .root.max").waitFor();
});

test("a slip is explained beside its field, and a user's text stays text", async () => {
  const page = await visit("#/trace");
  await tree(page).fill("[[3,12],[2,<b>4</b>");
  assert.ok(await messageAt(tree(page)));
  assert.equal(await page.locator("main b").count(), 0);
  await tree(page).fill("[1,2]");
  await atTheEnd(page, 3);
  await page.getByLabel("Depth").fill("two");
  await page.keyboard.press("Enter");
  assert.match(await messageAt(page.getByLabel("Depth")), /a depth is a whole number/);
  assert.equal(await tree(page).getAttribute("aria-invalid"), null);
});

test("it takes a game's position", async () => {
  const page = await visit("#/trace?game=tictactoe&position=xx./oo./x.o&algorithm=minimax&depth=1");
  assert.equal((await atTheEnd(page, 4))[0], "1");
});

test("a tree can be practised, and a reload keeps the work", async () => {
  const page = await visit("#/trace?position=[4,9]&algorithm=minimax");
  await page.getByRole("button", { name: "Practise" }).click();
  await page.locator(".blank input.value").first().fill("4");
  await page.waitForURL(/tab=Practise/);
  await page.reload();
  await page.getByRole("button", { name: "Check" }).click();
  await page.getByText(/The first slip/).waitFor();
});

test("each example and a random tree are shown without a message", async () => {
  const page = await visit("#/trace");
  const menu = page.getByLabel("Example");
  const changed = async (action) => {
    const before = await page.locator(".stage").first().elementHandle();
    await action();
    await page.waitForFunction((stage) => !stage.isConnected, before);
    assert.equal(await page.locator(".message:not(:empty), .warning, .stale").count(), 0);
  };
  await changed(() => page.getByRole("button", { name: "Random tree" }).click());
  for (const game of ["graph", "tree"]) {
    await changed(() => page.getByLabel("Game").selectOption(game));
    for (const label of await menu.locator("option:enabled").allTextContents()) {
      await changed(() => menu.selectOption({ label }));
    }
  }
});

test("it is accessible, light and dark", async () => {
  for (const options of [{}, { colorScheme: "dark", viewport: PHONE }]) {
    const page = await visit("#/trace?step=5&cut=gt", options);
    await page.getByText(/^5 \/ \d+$/).waitFor();
    await assertAccessible(page);
  }
});

test("A* goes from Arad to Bucharest in 418, and the ties are a convention", async () => {
  const page = await visit("#/trace?game=graph&position=romania&algorithm=astar");
  await page.getByRole("button", { name: "End" }).click();
  await page.getByText(/418/).first().waitFor();
  await assertAccessible(page);
  await page.getByText("Conventions").click();
  await page.getByLabel("Ties go").selectOption("newest");
  await page.waitForURL(/ties=newest/);
  assert.equal(await page.getByLabel("Cut when").count(), 0);
});
