// `npm run docs`: writes the elements' reference from the source.

import { writeFileSync } from "node:fs";
import { buildWasm } from "./lib/wasm.ts";

// The reference imports the models, and they import the core.
buildWasm({ optimise: false });
const { REFERENCE, reference } = await import("./lib/reference.ts");
writeFileSync(REFERENCE, reference());
console.log(`Wrote ${REFERENCE}.`);
