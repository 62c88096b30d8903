// What `npm run check` and `npm test` have in common.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { ensureComponent } from "./rust.ts";
import { run } from "./shell.ts";

export function check(command: string, extra: string[] = []): void {
  console.log(`\n$ ${command}`);
  const [program = "", ...args] = command.split(" ");
  run(program, [...args, ...extra]);
}

/** Starts Rust's checks beside the others, since neither keeps every core busy. Call the result to wait for them. */
export function startRustChecks(): () => Promise<void> {
  ensureComponent("rustfmt", "fmt");
  ensureComponent("clippy", "clippy");
  const command = [
    "cargo fmt --all --check",
    "cargo test --locked --all-features",
    "cargo clippy --locked -- -D warnings",
    "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings",
    "cargo doc --locked --no-deps --document-private-items",
  ].join(" && ");
  console.log(`\n$ ${command} &`);
  const exit = once(
    spawn(command, { shell: true, stdio: "inherit", env: { ...process.env, RUSTDOCFLAGS: "-D warnings" } }),
    "exit",
  );
  return async () => {
    if ((await exit)[0] !== 0) throw new Error(`Failed: ${command}`);
  };
}

/** Biome, tsc, and the Node tests in these folders of tests/. */
export function checkScripts(folders: string[]): void {
  check("biome check --error-on-warnings");
  check("tsc");
  // Node 20 expands no globs, and later versions take no directory.
  const files = folders.flatMap((folder) =>
    readdirSync(`tests/${folder}`).map((name) => `tests/${folder}/${name}`),
  );
  // Node would leave one core idle, which on a small machine is half of them.
  check(
    `node --import tsx --test --test-concurrency=${availableParallelism()}`,
    files.filter((file) => file.endsWith(".test.js")),
  );
}
