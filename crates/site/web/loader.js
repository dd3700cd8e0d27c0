// A worker that fetches the solvers, unpacks and compiles them, and posts the module, or else why not.

import init, { unpack } from "./unpack.js";

/** Bytes, since `compileStreaming` would need the host to know the media type. @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

async function load() {
  const [decoder, packed] = await Promise.all(["unpack_bg.wasm", "solvers.lzma.bin"].map(download));
  await init({ module_or_path: decoder });
  return WebAssembly.compile(unpack(new Uint8Array(packed)));
}

load()
  .catch(String)
  .then((outcome) => self.postMessage(outcome));
