// Checks and installs the Rust tools, and asks cargo about the workspace.

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { output, run, succeeds } from "./shell.ts";

export const TARGET = "wasm32-unknown-unknown";

export interface Crate {
  name: string;
  version: string;
  license: string;
  directory: string;
}

export function hasRust(): boolean {
  return succeeds("cargo", ["--version"]);
}

export function ensureTarget(): void {
  if (!hasRust()) throw new Error("Building needs Rust, and cargo was not found. See https://rustup.rs.");
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]))) return;
  run("rustup", ["target", "add", TARGET]);
}

export function ensureComponent(component: string, subcommand: string): void {
  if (!succeeds("cargo", [subcommand, "--version"])) run("rustup", ["component", "add", component]);
}

/** Where cargo builds, and the other people's crates that end up in the wasm. */
export function describeWorkspace(): { targetDirectory: string; crates: Crate[] } {
  const cargo = (command: string) => output("cargo", `${command} --quiet --features wasm`.split(" "));
  const metadata: {
    target_directory: string;
    packages: (Omit<Crate, "directory"> & { manifest_path: string; source: string | null })[];
  } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`));
  const tree = cargo(`tree --target ${TARGET} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const crates = metadata.packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => {
      return { name, version, license, directory: dirname(manifest_path) };
    });
  return { targetDirectory: metadata.target_directory, crates };
}
