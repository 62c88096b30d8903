// Collects the licences of the libraries that are compiled into pkg/, for THIRD-PARTY.txt.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Crate } from "./rust.ts";

export const NOTICES_HEADER = `Minorant is licensed MIT OR Apache-2.0. Its built files include parts of the Rust standard
library (MIT OR Apache-2.0, copyright The Rust Project Developers) and of the libraries below.
`;

export function crateNotices(crates: Crate[]): string {
  return crates.map(notice).join("");
}

/** Notices for the npm packages that these bundled files come from. */
export function npmNotices(files: string[]): string {
  const directories = new Set(
    files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
  );
  return [...directories]
    .sort()
    .map((directory) =>
      notice({ ...JSON.parse(readFileSync(`${directory}/package.json`, "utf8")), directory }),
    )
    .join("");
}

function notice({ name, version, license, directory }: Crate): string {
  const all = readdirSync(directory).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  // Where there is a choice of licence, we take MIT.
  const mit = license.includes(" AND ") ? [] : all.filter((file) => /mit/i.test(file));
  const texts = (mit.length > 0 ? mit : all)
    .sort()
    .map((file) => readFileSync(join(directory, file), "utf8"));
  const text = texts.join("\n").replaceAll("\r\n", "\n").trim();
  return `\n${"=".repeat(80)}\n${name} ${version} (${license})\n\n${text}\n`;
}
