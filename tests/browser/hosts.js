// The two ways to the workbench. Each gives its address, and a way to end it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";

const SUB_PATH = "/~teacher/games/";
const MEDIA_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** @param {string} program */
export async function serve(program) {
  const stdio = ["ignore", "pipe", "ignore"];
  const server = spawn(program, ["serve", "--port", "0", "--no-open"], { stdio });
  for await (const address of createInterface(server.stdout)) {
    return { address: `${address}/`, close: () => server.kill() };
  }
  throw new Error(`${program} serve has printed no address`);
}

/**
 * The plainest of web hosts: a folder under a path, no headers, and no type for WebAssembly.
 * @param {string} folder
 */
export async function host(folder) {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, "http://127.0.0.1");
    const name = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || "index.html");
    const content = name && (await readFile(join(folder, name)).catch(() => null));
    if (!content) return response.writeHead(404).end();
    const type = MEDIA_TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return { address, close: () => server.close() };
}
