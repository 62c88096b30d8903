// `npm test`: builds, and runs every check.

import { spawn } from "node:child_process";
import { once } from "node:events";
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

/** Starts a check beside the others. Much of each uses one core, so together they end sooner. */
async function checkAside(command: string): Promise<boolean> {
  console.log(`\n$ ${command} &`);
  const [status] = await once(spawn(command, { shell: true, stdio: "inherit" }), "exit");
  return status === 0;
}

/** Node 20 expands no globs, and later versions take no directory. */
function testsIn(directory: string): string[] {
  return readdirSync(directory)
    .filter((name) => /\.test\.[jt]s$/.test(name))
    .map((name) => `${directory}/${name}`);
}

const RUST_CHECKS = [
  "cargo fmt --all --check",
  "cargo test --locked",
  "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings",
].join(" && ");

await main(async () => {
  ensureComponent("rustfmt", "fmt");
  ensureComponent("clippy", "clippy");
  const rustPassed = checkAside(RUST_CHECKS);
  await buildPackage();
  check("biome check --error-on-warnings");
  check("tsc");
  check("node --import tsx --test", ["tests/engine", "tests/package", "tests/scripts"].flatMap(testsIn));
  ensureChromium();
  ensureFirefox();
  if (!(await rustPassed)) throw new Error(`Failed: ${RUST_CHECKS}`);
  check("playwright test");
  check("npm run bench -- --quick");
  console.log("\nAll checks passed.");
});
