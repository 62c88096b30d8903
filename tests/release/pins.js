import { readdirSync, readFileSync } from "node:fs";

const here = (name) => new URL(name, import.meta.url);

/** For each release, what it gave for each call and link. */
export const RELEASES = readdirSync(here("."))
  .filter((name) => name.endsWith(".jsonl"))
  .map((name) => {
    const lines = readFileSync(here(name), "utf8").trim().split("\n");
    return { release: name.replace(".jsonl", ""), pins: new Map(lines.map((line) => JSON.parse(line))) };
  });
