// `npm start`: brings pkg/ up to date, then serves the page.

import { existsSync } from "node:fs";
import { buildPackage, isCurrent } from "./lib/package.ts";
import { hasRust } from "./lib/rust.ts";
import { serve } from "./lib/server.ts";
import { main } from "./lib/shell.ts";

await main(async () => {
  if (!isCurrent()) {
    if (hasRust() || !existsSync("pkg/minorant.js")) await buildPackage();
    else
      console.warn("pkg/ is stale, and rebuilding it needs Rust (https://rustup.rs). Serving it as it is.");
  }
  console.log(`Minorant is at ${await serve(Number(process.env.PORT || 8000))}`);
});
