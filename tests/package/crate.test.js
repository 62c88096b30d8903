import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { output } from "../../scripts/lib/shell.ts";

const MANIFEST = `[package]
name = "outside"
edition = "2024"

[[bin]]
name = "outside"
path = "main.rs"

[dependencies]
minorant = { path = ${JSON.stringify(process.cwd())} }

# As in Minorant's own manifest, so that the dependencies already built are reused.
[profile.dev]
debug = "line-tables-only"
`;

const MAIN = `use minorant::taquin::{self, Board, Options};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
    let report = taquin::solve(&board, &Options::default())?;
    println!("{:?} {:?}", report.status, report.length);
    Ok(())
}
`;

test("an outside crate solves a board, with no browser dependency in its tree", (t) => {
  const project = mkdtempSync(join(tmpdir(), "minorant-"));
  t.after(() => rmSync(project, { recursive: true }));
  const manifest = join(project, "Cargo.toml");
  writeFileSync(manifest, MANIFEST);
  writeFileSync(join(project, "main.rs"), MAIN);
  cpSync("Cargo.lock", join(project, "Cargo.lock"));
  const cargo = (...args) => output("cargo", [...args, "--quiet", "--manifest-path", manifest]);

  const tree = cargo("tree", "--target", "all", "--prefix", "none", "--format", "{lib}");
  assert.match(tree, /^minorant$/m);
  assert.doesNotMatch(tree, /wasm|js_sys|web_sys|tsify|console_error/);
  // Apart from ours: a crate that is also a cdylib has one file name for all its builds, so they overwrite each other.
  const target = join(process.env.CARGO_TARGET_DIR ?? "target", "outside");
  assert.equal(cargo("run", "--target-dir", target), "Optimal Some(31)");
});
