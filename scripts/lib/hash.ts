// Lists and hashes files, so that the build can tell whether its inputs have changed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";

/** The files at or under a path, in a fixed order, without those that editors and file managers leave. */
export function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !/^[.#]|~$|^Thumbs\.db$/.test(name))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** A hash of the names and contents of every file at or under these paths. */
export function hashFiles(paths: string[]): string {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesUnder)) {
    const content = readFileSync(file);
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

export function fileEquals(path: string, text: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8") === text;
}
