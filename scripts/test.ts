// `npm test`: builds, then runs every check, the cheap ones first.

import { readdirSync } from "node:fs";
import { ensureChromium } from "./lib/chromium.ts";
import { ensureFirefox } from "./lib/firefox.ts";
import { buildPackage } from "./lib/package.ts";
import { ensureComponent } from "./lib/rust.ts";
import { main, run } from "./lib/shell.ts";

function check(command: string, extra: string[] = []): void {
  console.log(`\n$ ${command}`);
  const [program = "", ...args] = command.split(" ");
  run(program, [...args, ...extra]);
}

/** Node 20 expands no globs, and later versions take no directory. */
function testsIn(directory: string): string[] {
  return readdirSync(directory)
    .filter((name) => /\.test\.[jt]s$/.test(name))
    .map((name) => `${directory}/${name}`);
}

await main(async () => {
  await buildPackage();
  ensureComponent("rustfmt", "fmt");
  ensureComponent("clippy", "clippy");
  check("cargo fmt --all --check");
  check("biome check --error-on-warnings");
  check("tsc");
  check("cargo clippy --locked --workspace --all-targets --all-features -- -D warnings");
  check("cargo test --locked");
  check("node --import tsx --test", ["tests/engine", "tests/package", "tests/scripts"].flatMap(testsIn));
  ensureChromium();
  ensureFirefox();
  check("playwright test");
  check("npm run bench -- --quick");
  console.log("\nAll checks passed.");
});
