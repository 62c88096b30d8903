// `npm run docs`: writes the elements' reference from the source.

import { writeFileSync } from "node:fs";
import { REFERENCE, reference } from "./lib/reference.ts";

writeFileSync(REFERENCE, reference());
console.log(`Wrote ${REFERENCE}.`);
