// What only the static site has to do.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { IS_SITE, visit } from "../workbench.js";

const skip = !IS_SITE;

test("all of it is at most 1.5 MB with gzip", { skip }, (context) => {
  const folder = process.env.SITE;
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const files = paths.filter((path) => statSync(path).isFile());
  const total = (pack) => files.reduce((sum, path) => sum + pack(readFileSync(path)).length, 0);
  const bytes = total(gzipSync);
  context.diagnostic(`${bytes} bytes with gzip, and ${total((file) => file)} as they are`);
  assert.ok(bytes <= 1_500_000, `${bytes} bytes`);
});

test("it carries the server's policy, and its memory cannot pass 1 GiB", { skip }, async () => {
  const page = await visit("#/");
  const policy = page.locator("meta[http-equiv=Content-Security-Policy]");
  assert.match(await policy.getAttribute("content"), /^default-src 'none'/);
  const growing = page.evaluate(async () => {
    const { memory } = await (await import("./transport/solvers.js")).default({
      module_or_path: await (await import("./transport/workers.js")).solvers(),
    });
    memory.grow(2 ** 30 / 2 ** 16);
  });
  await assert.rejects(growing, /Maximum memory size exceeded/);
});

test("a download that fails is reported, and tried again", { skip }, async () => {
  const page = await visit("#/");
  await page.context().route("**/solvers.lzma.bin", (route) => route.fulfill({ body: "damaged" }));
  await page.reload();
  const ask = () => page.evaluate(async () => (await import("./transport.js")).ask("list", {}));
  await assert.rejects(ask(), /the solvers could not be loaded/);
  await page.context().unrouteAll();
  assert.ok(await ask());
});

test("a worker that has grown large is ended, and a small one is used again", {
  skip,
}, async () => {
  const page = await visit("#/");
  const solve = (hash) =>
    page.evaluate(async (hash) => {
      const { ask } = await import("./transport.js");
      await ask("analyze", { game: "chess", depth: 2, hash });
    }, hash);
  await solve(1);
  const workers = page.workers().length;
  await solve(1);
  assert.equal(page.workers().length, workers);
  const closed = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await solve(256);
  await closed;
});
