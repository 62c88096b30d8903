import packed from "inline:wasm";
import instantiate from "#core";
import { unpack } from "./lzma.ts";

let loading: Promise<WebAssembly.Module> | undefined;

/** Makes the functions of `#core` usable on this thread. Every call shares one compiled module. */
export function loadCore(): Promise<WebAssembly.Module> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(unpack(fromBase64(packed)));
  await instantiate({ module_or_path: module });
  return module;
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  // Uint8Array.from with a callback would take as long as the unpacking.
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
