// Nodes a second of the engine on one thread: in the static site, and in the program.
//
//     node site.bench.js SITE PROGRAM

import { execFileSync } from "node:child_process";
import { launch } from "./chromium.js";
import { host } from "./hosts.js";

const ROUNDS = 5;
const SEARCHES = {
  "chess, the start": { game: "chess" },
  "chess, Kiwipete": { game: "chess", position: "kiwipete" },
  "chess, an ending": { game: "chess", position: "8/5pk1/6p1/R6p/7P/r5P1/5PK1/8 w - - 0 1" },
  "Connect Four": { game: "connect4" },
};
const LIMITS = { algorithm: "engine", nodes: 1_000_000, hash: 16 };

const [folder, program] = process.argv.slice(2);
const [site, browser] = await Promise.all([host(folder), launch()]);
try {
  const page = await browser.newPage();
  await page.goto(site.address);
  const rows = {};
  for (const [name, search] of Object.entries(SEARCHES)) {
    const request = { ...search, ...LIMITS };
    const best = { site: 0, program: 0 };
    // By turns, so that both meet the same noise.
    for (let round = 0; round < ROUNDS; round++) {
      const [ours, theirs] = [await inSite(page, request), inProgram(request)];
      best.site = Math.max(best.site, Math.round(ours.nodes / ours.seconds));
      best.program = Math.max(best.program, Math.round(theirs.nodes / theirs.seconds));
    }
    rows[name] = { ...best, share: `${Math.round((100 * best.site) / best.program)}%` };
  }
  console.table(rows);
} finally {
  await browser.close();
  site.close();
}

/**
 * @param {import("playwright-core").Page} page
 * @param {object} request
 */
function inSite(page, request) {
  return page.evaluate(async (it) => (await import("./transport.js")).ask("analyze", it), request);
}

/** @param {Record<string, unknown>} request */
function inProgram({ game, ...flags }) {
  const words = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
  return JSON.parse(
    execFileSync(program, ["analyze", game, ...words, "--threads=1", "--format=json"]),
  );
}
