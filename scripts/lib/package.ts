// Builds pkg/, and says whether it is up to date.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundleScripts } from "./bundle.ts";
import { fileEquals, filesUnder, hashFiles } from "./hash.ts";
import { NOTICES_HEADER, npmNotices } from "./notices.ts";
import { declareTypes } from "./types.ts";
import { buildWasm, RUST_INPUTS } from "./wasm.ts";

const INPUTS = [
  ...RUST_INPUTS,
  "www",
  "node",
  "scripts/lib",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
];
const STAMP = "pkg/build.sha256";

/** The text of pkg/build.sha256. The outputs are hashed too, so that a built file that was edited or lost makes pkg/ stale. */
function stamp(inputs: string): string {
  const outputs = hashFiles(filesUnder("pkg").filter((file) => file !== STAMP));
  return `inputs ${inputs}\noutputs ${outputs}\n`;
}

export function isCurrent(): boolean {
  return fileEquals(STAMP, stamp(hashFiles(INPUTS)));
}

/** Writes pkg/. A quick build is unoptimised and has no types, so it gets no stamp. */
export async function buildPackage({ quick = false } = {}): Promise<void> {
  // The hash is taken first, since a file that is saved during the build must leave pkg/ stale.
  const inputs = hashFiles(INPUTS);
  const core = buildWasm({ optimise: !quick });
  const scripts = await bundleScripts(core.wasm, { minify: !quick });
  const files = {
    ...scripts.files,
    ...(quick ? {} : declareTypes()),
    "THIRD-PARTY.txt": NOTICES_HEADER + core.notices + npmNotices(scripts.sources),
  };

  rmSync("pkg", { recursive: true, force: true });
  mkdirSync("pkg");
  for (const [name, content] of Object.entries(files))
    writeFileSync(`pkg/${name}`, content, { mode: content.startsWith("#!") ? 0o755 : 0o644 });
  if (!quick) writeFileSync(STAMP, stamp(inputs));
  const size = Math.ceil(gzipSync(files["minorant.js"]).length / 1000);
  console.log(`Built pkg/${quick ? " (quick)" : ""}: minorant.js is ${size} KB gzipped.`);
}
