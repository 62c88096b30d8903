// A field is a key of the state that mirrors an HTML attribute. This file has the common types of field, each
// of which converts the attribute's text to a value and back.
import { refusal } from "../engine/errors.ts";
import { MODES } from "./modes.ts";

/** The type and default value of the JavaScript property that goes with an attribute. */
export interface Property {
  type: "string" | "number" | "boolean";
  initial: unknown;
  /** Whether the value can be worked out from the position, so that a link can leave it out. */
  implied?: boolean;
}

export interface Field<T = unknown> extends Property {
  initial: T;
  /** Throws if the text is bad. */
  read(text: string, name: string): T;
  write?(value: T): string | null;
  /** The value to use when the text is bad. Without this function, the field keeps its old value. */
  nearest?(text: string): T;
  /** Whether a bad text in the attribute is replaced by the value in use. */
  rewritesAttribute?: boolean;
}

export type Fields = Record<string, Field>;

/** The attribute's name for a key: `goalTest` gives `goal-test`. */
export const attributeOf = (key: string) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The attribute's text for a value, or null if the attribute should be absent. */
export function textOf(field: Partial<Field>, value: unknown): string | null {
  if (value === null || value === false) return null;
  return field.write ? field.write(value) : value === true ? "" : String(value);
}

/** The words of an attribute that is a list. */
export function wordsOf(list: string | null | undefined): string[] {
  return list?.match(/[^\s,]+/g) ?? [];
}

/** The list with or without a word. */
export function toggled(list: readonly string[], word: string, present: boolean): string[] {
  return [...list.filter((other) => other !== word), ...(present ? [word] : [])];
}

/** The choice that `word` names. Throws if there is none; `name` is the attribute, for the message. */
export function among<T extends string | number>(name: string, choices: readonly T[], word: string): T {
  const found = choices.find((choice) => (typeof choice === "number" ? Number(word) : word) === choice);
  if (found !== undefined) return found;
  const text = word.slice(0, 40);
  const message = `"${text}" is not a value of ${name}. Use ${choices.join(", ")}.`;
  throw refusal(message, { reason: "not-a-value", name, text, choices });
}

export function readCount(text: string, name: string): number {
  if (Number.isSafeInteger(Number(text)) && Number(text) >= 0) return Number(text);
  const got = text.slice(0, 40);
  const message = `${name} must be a whole number, 0 or more, not ${got}.`;
  throw refusal(message, { reason: "not-a-count", name, got });
}

/** The text itself, if it is JSON. */
export function readJson(text: string, name: string): string | null {
  try {
    JSON.parse(text || "{}");
    return text || null;
  } catch {
    throw refusal(`${name} must be JSON.`, { reason: "not-json", name });
  }
}

/** Declares an attribute that is not a field, because `Model.read` parses it together with others. */
export const property = (type: Property["type"], initial: unknown = null): Property => ({ type, initial });

export const flag: Field<boolean> = { type: "boolean", initial: false, read: () => true };

export const count: Field<number | null> = { type: "number", initial: null, read: readCount };

export function freeText<T extends string | null>(initial: T): Field<string | T> {
  return { type: "string", initial, read: (text) => text || initial, write: (text) => text || null };
}

export function choice<T extends string | number>(choices: readonly T[], initial: T | null): Field<T | null> {
  const type = typeof choices[0] as "string" | "number";
  return { type, initial, read: (text, name) => (text ? among(name, choices, text) : initial) };
}

export function words(choices: readonly string[], initial: readonly string[] = []): Field<readonly string[]> {
  return {
    type: "string",
    initial,
    read: (text, name) => wordsOf(text).map((word) => among(name, choices, word)),
    nearest: (text) => wordsOf(text).filter((word) => choices.includes(word)),
    write: (list) => (list.length + initial.length > 0 ? list.join(" ") : null),
  };
}

/** The number of a step. A negative or fractional number is replaced by the nearest valid one. */
export function step(initial: number | null): Field<number | null> {
  const nearest = (text: string) =>
    Math.max(0, Math.min(Math.floor(Number(text)) || 0, Number.MAX_SAFE_INTEGER));
  return { ...count, initial, nearest, rewritesAttribute: true };
}

/** The `asked` attribute. Each result that it names gets the press number 0, which means "not by a button". */
function requests(names: readonly string[]): Field<Record<string, number>> {
  return {
    type: "string",
    initial: {},
    read: (text, name) => Object.fromEntries(wordsOf(text).map((word) => [among(name, names, word), 0])),
    write: (asked) => Object.keys(asked).join(" ") || null,
  };
}

/** The fields of every figure, given the names of its panels and of the results that it can be asked for. */
export function sharedFields(panels: readonly string[], results: readonly string[]): Fields {
  return {
    /** The panels to show, open, separated by spaces. By default, the main ones, with the rest a click away. */
    panels: words([...panels, "share"]),
    /** The panels that are open, separated by spaces. The workbench shows the last of them, in the mode that holds it. */
    open: words([...panels, "share"]),
    /** `light` or `dark` brings its own background and text colour. `auto` follows the page. */
    theme: choice(["auto", "light", "dark"], "auto"),
    /** `desk` is [the workbench](embedding.md#the-workbench), unless `panels` is given. `slide` [fills its box](embedding.md#slides). */
    layout: choice(["desk", "slide"], null),
    /** The workbench's tab: `play`, `watch`, `compare`, `practise` or `lab`. In any other layout, it opens that mode's panel. */
    mode: choice(MODES, null),
    /** The results on show, separated by spaces: see [links](embedding.md#what-a-link-holds). */
    asked: requests([...results, "comparison", "end"]),
    /** What the reader has answered in the `exercise` panel: a number, or moves. */
    answer: freeText(""),
  };
}
