// Opens the workbench: from `plyworks serve`, or if SITE names its folder, from the static site.

import { after, before } from "node:test";
import { host, serve } from "./hosts.js";
import { faults, newPage, program } from "./support.js";

export const IS_SITE = Boolean(process.env.SITE);

/** @type {{address: string, close: () => unknown}} */
let source;

before(async () => {
  source = await (IS_SITE ? host(process.env.SITE) : serve(program));
});

after(() => source?.close());

/**
 * A page at this address. An error in its console, which is where a missing file and a breach of its
 * policy go, fails the test, and so does a request to anywhere else.
 * @param {string} hash Such as `#/trace?algorithm=minimax`.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(hash = "", options = {}) {
  const page = await newPage(options);
  page.on("console", (message) => {
    if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
  });
  page.on("request", (request) => {
    const isOwn = [source.address, "blob:"].some((start) => request.url().startsWith(start));
    if (!isOwn) faults.push(request.url());
  });
  await page.goto(source.address + hash);
  return page;
}

/**
 * The program's message beside a field, once there is one.
 * @param {import("playwright-core").Locator} control
 */
export function messageAt(control) {
  return control.locator("..").locator(".message:not(:empty)").innerText();
}
