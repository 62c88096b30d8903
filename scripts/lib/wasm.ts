// The Rust half of the build. It fills build/wasm/, and does nothing while its inputs are unchanged.

import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileEquals, hashFiles } from "./hash.ts";
import { crateNotices } from "./notices.ts";
import { type Crate, describeWorkspace, ensureTarget, TARGET } from "./rust.ts";
import { output, run } from "./shell.ts";

export const RUST_INPUTS = ["Cargo.toml", "Cargo.lock", "src", "tools/bindgen", "scripts/lib/wasm.ts"];

const OUT = "build/wasm";
const STAMP = `${OUT}/inputs.sha256`;
const NOTICES = `${OUT}/notices.txt`;
const PLAIN = `${OUT}/minorant_bg.wasm`;
const OPTIMISED = `${OUT}/optimised.wasm`;

/** Builds only the wasm library. If cargo also built the Rust library, it would skip link-time optimisation. */
const CDYLIB = ["--lib", "--crate-type", "cdylib"];

/**
 * LLVM's own threshold of 225 copies much code that is rarely run. This one makes the core a tenth smaller at the same
 * speed, since functions marked `#[inline]` keep a higher one.
 */
const LESS_INLINING = "-Cllvm-args=-inline-threshold=50";

export function buildWasm({ optimise }: { optimise: boolean }): { wasm: Buffer; notices: string } {
  const profile = optimise ? "release" : "quick";
  const inputs = hashFiles([...RUST_INPUTS, "scripts/lib/notices.ts", "package-lock.json"]);
  // A release build serves for a quick one too.
  if (![profile, "release"].some((built) => fileEquals(STAMP, `${built} ${inputs}`))) {
    compile(profile);
    writeFileSync(STAMP, `${profile} ${inputs}`);
  }
  if (optimise && !existsSync(OPTIMISED)) {
    // Renamed afterwards, so that an interrupted run leaves nothing that looks finished.
    const part = `${OPTIMISED}.part`;
    // Sorting by name puts the copies of a generic function side by side, where they compress far better.
    // Large functions stay out of their one caller, which keeps those copies alike.
    // The memory starts at 0, and its lowest bytes are the far end of the stack, so addresses can be folded into loads.
    const passes = [
      "--low-memory-unused",
      "--zero-filled-memory",
      "--one-caller-inline-max-function-size=16",
      "-O2",
      "--converge",
      "--reorder-functions-by-name",
      "--strip-debug",
      "--strip-producers",
    ];
    run("wasm-opt", [PLAIN, ...passes, "-o", part]);
    renameSync(part, OPTIMISED);
  }
  return { wasm: readFileSync(optimise ? OPTIMISED : PLAIN), notices: readFileSync(NOTICES, "utf8") };
}

function compile(profile: string): void {
  ensureTarget();
  const { targetDirectory, crates } = describeWorkspace();
  const options = ["--profile", profile, "--target", TARGET, "--features", "wasm"];
  run("cargo", ["rustc", ...options, ...CDYLIB, "--", LESS_INLINING], {
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remapFlags(crates)].join("\x1f"),
  });
  rmSync(OUT, { recursive: true, force: true });
  run("cargo", [
    "run",
    "--quiet",
    "-p",
    "bindgen",
    "--",
    join(targetDirectory, TARGET, profile, "minorant.wasm"),
    OUT,
  ]);
  writeFileSync(NOTICES, crateNotices(crates));
}

/** Panic messages name source files, which must not reveal the build machine. Our own paths are relative. */
function remapFlags(crates: Crate[]): string[] {
  const registries = new Set(crates.map(({ directory }) => dirname(directory)));
  return [
    `--remap-path-prefix=${output("rustc", ["--print", "sysroot"])}=rust`,
    ...[...registries].map((registry) => `--remap-path-prefix=${registry}=crates`),
  ];
}
