import packed from "inline:wasm";
import instantiate from "#core";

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
  const gzipped = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const inflated = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
  await instantiate({ module_or_path: module });
  return module;
}
