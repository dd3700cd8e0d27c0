// What wasm-bindgen makes of src/lib.rs.

export default function init(source: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;

export function answer(verb: string, request: string): void;
