// `npm run check`: the quick checks to run while working. They need no browser, and leave pkg/ alone.

import { checkScripts, startRustChecks } from "./lib/checks.ts";
import { main } from "./lib/shell.ts";
import { buildWasm } from "./lib/wasm.ts";

await main(async () => {
  buildWasm({ optimise: false });
  const rustChecks = startRustChecks();
  checkScripts(["engine", "model", "scripts"]);
  await rustChecks();
  console.log("\nThe quick checks passed.");
});
