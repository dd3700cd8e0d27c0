// The page that plays a search back.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  CLASSIC,
  isInView,
  json,
  LAPTOP,
  open,
  PHONE,
  PROJECTOR,
  press,
  settled,
  story,
} from "./support.js";

/** @param {import("playwright-core").Page} page */
const litLines = (page) => page.locator(".listing [aria-current]").allTextContents();

test("a clicker goes through the steps that the command prints, and back", async () => {
  const page = await open(CLASSIC);
  const { steps } = json(...CLASSIC);
  for (const { node, text } of steps) {
    await press(page, "PageDown");
    assert.ok((await story(page)).startsWith(`${node}: ${text}`));
  }
  await page.getByLabel("Speed").focus();
  await press(page, "PageUp", 11);
  assert.equal(await story(page), "#4: leaf, worth 2");
  await press(page, "PageDown");
  assert.match(await story(page), /^C: cutoff: 2 ≤ α = 3/);
});

test("nothing shows of the steps to come", async () => {
  const page = await open(CLASSIC);
  await press(page, "ArrowRight", 11);
  assert.doesNotMatch(await page.locator(".stage:visible").innerText(), /cutoff|≤2/);
  assert.equal(await page.locator(".strike:visible, .best:visible").count(), 0);
  await press(page, "ArrowRight");
  assert.equal(await page.locator(".strike:visible").count(), 2);
  await press(page, "Home");
  assert.equal(await page.locator(".strike:visible").count(), 0);
});

test("a game's tree grows as it is searched", async () => {
  const page = await open(["trace", "tictactoe", "--depth", "2", "--symmetry"]);
  assert.equal(await page.locator(".node:visible").count(), 1);
  await press(page, "ArrowRight", 3);
  assert.equal(await page.locator(".node:visible").count(), 3);
});

test("the line that is lit is the one that cuts, by the convention asked for", async () => {
  for (const [flags, line] of [
    [[], "if value ≤ α: skip the other moves"],
    [["--cut", "gt"], "if value < α: skip the other moves"],
    [["--fail", "hard"], "if value ≤ α: return α"],
    [["--update", "first"], "if α ≥ β: skip the other moves"],
    [["--negamax"], "if value ≥ β: skip the other moves"],
  ]) {
    const page = await open([...CLASSIC, ...flags]);
    await press(page, "ArrowRight", 12);
    assert.deepEqual(await litLines(page), [line]);
  }
});

test("every algorithm lights a line at each step", async () => {
  const names = "minimax negamax ordered table deepening pvs mtdf sss pns mcts expectiminimax";
  for (const name of names.split(" ")) {
    const page = await open([...CLASSIC, "--algorithm", name, "--playouts", "8"]);
    const dark = await page.evaluate(() => {
      const slider = document.querySelector("[type=range]");
      const steps = Array.from({ length: Number(slider.max) }, (_, step) => step + 1);
      return steps.filter((step) => {
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        return !document.querySelector(".listing [aria-current]");
      });
    });
    assert.deepEqual(dark, [], name);
    await page.close();
  }
});

test("mcts shows its phase, the visits so far and the UCB values", async () => {
  const args = [...CLASSIC, "--algorithm", "mcts", "--playouts", "30"];
  const page = await open(args);
  assert.doesNotMatch(await page.locator(".viewport").innerText(), /n=/);
  const { steps } = json(...args);
  const first = steps.findIndex((step) => step.phase === "selection");
  await page.getByRole("slider").fill(`${first + 1}`);
  assert.match((await litLines(page))[0], /^select/);
  const shown = (await page.locator(".tags text").allTextContents()).map(Number);
  const rounded = Object.values(steps[first].ucb).map((bound) => Math.round(bound * 100) / 100);
  assert.deepEqual(shown, rounded);
  assert.match(await page.locator(".root .value").first().textContent(), /n=3$/);
});

test("a typed leaf keeps what is written there", async () => {
  const page = await open([...CLASSIC, "--negamax", "--root", "min"]);
  await press(page, "End");
  const leaves = page.locator(".stage:visible .node:not(.max, .min) [font-weight]");
  assert.equal((await leaves.allTextContents()).join(" "), "3 12 8 2 4 6 14 5 2");
});

test("a chance node shows the range that is left", async () => {
  const tree = ["--layers", "max,chance", "--bounds", "0..10", "--position", "[[8,8],[2,4]]"];
  const page = await open(["trace", "tree", ...tree]);
  await press(page, "ArrowRight", 4);
  assert.equal(await page.locator(".current .value").textContent(), "4..9");
});

test("a tree with an unknown shows its cases", async () => {
  const page = await open(["trace", "tree", "--position", "[[3,5],[x,9]]", "--unknown", "x"]);
  assert.match(await page.locator(".side").innerText(), /For x ≤ 3, the root is worth 3/);
  await assertAccessible(page);
});

test("Play goes on at the chosen speed, pauses, and stops at the end", async () => {
  const page = await open(CLASSIC);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.getByLabel("Speed").selectOption("2");
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(2100);
  await press(page, "Space");
  await page.clock.runFor(5000);
  assert.equal(await page.locator(".count").innerText(), "5 / 22");
  await press(page, "Space");
  await page.clock.runFor(20_000);
  assert.match(await story(page), /done/);
  assert.ok(await page.getByRole("button", { name: "Play" }).isVisible());
});

test("the tree fits a phone, a laptop and a projector, and its labels grow", async () => {
  const page = await open(CLASSIC);
  await press(page, "End");
  for (const viewport of [PHONE, LAPTOP, PROJECTOR]) {
    await page.setViewportSize(viewport);
    await settled(page);
    assert.ok(await isInView(page, ".node"), `${viewport.width}`);
  }
  const label = await page.locator("text.alpha:visible").first().boundingBox();
  assert.ok(label.height >= 28, `α is ${label.height} pixels high`);
});

test("a large tree follows the current node, and can be dragged and zoomed", async () => {
  const page = await open(["trace", "tree", "--random", "3,5"]);
  const root = () => page.locator(".root .body").boundingBox();
  const fitted = await root();
  for (const step of ["7", "150", "60"]) {
    await page.getByRole("slider").fill(step);
    assert.ok(await isInView(page, ".node.current"), step);
  }
  const before = await root();
  assert.ok(before.width > 30);
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(300, 300);
  await page.mouse.up();
  assert.equal(Math.round((await root()).x - before.x), -100);
  await press(page, "+");
  assert.ok((await root()).width > 1.3 * before.width);
  await page.getByRole("button", { name: "Fit" }).click();
  assert.deepEqual(await root(), fitted);
});

test("a name stays text", async () => {
  const name = "</script><img src=x>&lt;<!--";
  const page = await open(["trace", "tree", "--position", `'${name}'[[1,2],[0,3]]`]);
  await press(page, "ArrowRight");
  assert.equal(await story(page), `${name}: enter MAX node, with α=−∞, β=+∞`);
  await page.getByRole("button", { name: "Practise" }).click();
  await page.getByRole("button", { name: "Show the next" }).click();
  assert.ok((await story(page)).startsWith(name));
  assert.equal(await page.locator("img").count(), 0);
});

test("it is accessible, light and dark", async () => {
  for (const options of [{ colorScheme: "light" }, { colorScheme: "dark", viewport: PHONE }]) {
    const page = await open(CLASSIC, options);
    await press(page, "ArrowRight", 12);
    await assertAccessible(page);
    await page.getByRole("button", { name: "Practise" }).click();
    await assertAccessible(page);
  }
});
