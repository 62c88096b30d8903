// Loads the core: the Rust crate as WebAssembly, which the build has put inside this script.

import packed from "inline:wasm";
import { decompress } from "fzstd";
import instantiate from "#core";
import { memory } from "./memory.ts";

let loading: Promise<WebAssembly.Module> | undefined;

/** Makes the functions of `#core` usable on this thread. Every call shares one compiled module. */
export function loadCore(): Promise<WebAssembly.Module> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function unpackCore(): ArrayBuffer {
  return decompress(fromBase64(packed)).slice().buffer;
}

async function load(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(unpackCore());
  const core = await instantiate({ module_or_path: module });
  memory.onThisThread = () => core.memory.buffer.byteLength;
  return module;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  // Uint8Array.from with a callback is many times slower.
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
