// The page that plays a search for a path back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, json, open, PHONE, press, story } from "./support.js";

const ROMANIA = ["trace", "graph", "--position", "romania"];

test("each step shows the frontier that the command prints, and no node that is yet to come", async () => {
  const page = await open(ROMANIA);
  let generated = 1;
  for (const { text, frontier, children } of json(...ROMANIA).steps) {
    assert.equal(await page.locator(".grown .shape:visible").count(), generated);
    assert.ok(!(await page.locator(".side").innerText()).includes("cheapest"));
    await press(page, "ArrowRight");
    generated += children.length;
    assert.equal(await story(page), text);
    const cells = frontier.flatMap(({ node, g, h, f }) => [node, `${g}`, `${h}`, `${f}`]);
    assert.deepEqual(await page.locator(".frontier td").allTextContents(), cells);
    assert.equal(await page.locator(".waiting").count(), 2 * frontier.length);
  }
  assert.ok((await page.locator(".side").innerText()).includes("The cheapest path costs 418"));
  await assertAccessible(page);
});

test("a new pass begins with a clean graph, on a phone too", async () => {
  const page = await open([...ROMANIA, "--algorithm", "idastar"], { viewport: PHONE });
  await press(page, "ArrowRight", 4);
  assert.match(await story(page), /^Bound 413\. Take Arad/);
  assert.equal(await page.locator(".paths:not(.grown) .taken").count(), 1);
  await assertAccessible(page);
});
