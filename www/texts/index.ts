import { en } from "./en/index.ts";
import { fr } from "./fr/index.ts";

/** English gives the table its shape, so a translation that lacks a text does not compile. */
export type Texts = typeof en;

const tables = new Map<string, Texts>([
  ["en", en],
  ["fr", fr],
]);

/** The table for a language tag such as "fr-CA"; English where there is none. */
export function textsFor(tag: string): Texts {
  return tables.get(tag.toLowerCase().split("-")[0] ?? "") ?? en;
}
