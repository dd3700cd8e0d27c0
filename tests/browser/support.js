// Runs the built program, and opens what it writes in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { launch } from "./chromium.js";

export const CLASSIC = ["trace", "tree", "--position", "[[3,12,8],[2,4,6],[14,5,2]]"];
export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1280, height: 720 };
export const PROJECTOR = { width: 1920, height: 1080 };

const root = fileURLToPath(new URL("../..", import.meta.url));
const built = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug", "plyworks");
export const program = process.env.PLYWORKS ?? built;
export const folder = mkdtempSync(join(tmpdir(), "plyworks-"));

/** @type {import("playwright-core").Browser} */
let browser;
/** Errors in scripts, and requests for anything but the page itself. @type {string[]} */
export const faults = [];

before(async () => {
  browser = await launch();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} args */
export function plyworks(...args) {
  const run = spawnSync(program, args, { cwd: folder, encoding: "utf8" });
  assert.ok(!run.error && run.status !== 2, `${args.join(" ")}: ${run.error ?? run.stderr}`);
  return run.stdout;
}

/** @param {string[]} args */
export function json(...args) {
  return JSON.parse(plyworks(...args, "--format", "json"));
}

/**
 * An empty page, with storage of its own. An error in a script fails the test.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function newPage(options) {
  const context = await browser.newContext({ viewport: LAPTOP, ...options });
  context.on("weberror", (error) => faults.push(`${error.error()}`));
  return context.newPage();
}

/**
 * The page that a command writes.
 * @param {string[]} args
 * @param {import("playwright-core").BrowserContextOptions & {file?: string}} options
 */
export async function open(args, { file = "page.html", ...options } = {}) {
  plyworks(...args, "--output", "page.html");
  const page = await newPage({ offline: true, ...options });
  const address = new URL(file, `${pathToFileURL(folder)}/`).href;
  page.on("request", (request) => address.startsWith(request.url()) || faults.push(request.url()));
  await page.goto(address);
  await settled(page);
  return page;
}

/**
 * Waits until the picture has been fitted to its window.
 * @param {import("playwright-core").Page} page
 */
export function settled(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} key
 */
export async function press(page, key, times = 1) {
  for (let time = 0; time < times; time++) await page.keyboard.press(key);
}

/** @param {import("playwright-core").Page} page */
export function story(page) {
  return page.getByRole("status").innerText();
}

/**
 * Whether all that the selector finds lies inside the picture's window.
 * @param {import("playwright-core").Page} page
 * @param {string} selector
 */
export function isInView(page, selector) {
  return page.locator(`.viewport:visible ${selector}`).evaluateAll((parts) => {
    const view = parts[0].closest(".viewport").getBoundingClientRect();
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const [left, right] = [Math.max(0, view.left), Math.min(innerWidth, view.right)];
    return boxes.every(
      (box) =>
        box.left >= left && box.right <= right && box.top >= view.top && box.bottom <= view.bottom,
    );
  });
}

/**
 * Checks the page against WCAG, as far as a program can, and that it needs no scrolling sideways.
 * @param {import("playwright-core").Page} page
 */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  // To preload the styles it would copy them into the page, which the workbench's policy forbids.
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}
