// What wasm-bindgen makes of src/unpack.rs.

export default function init(source: { module_or_path: ArrayBuffer }): Promise<unknown>;

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
