// The lab of any game, where the reader writes and runs code. A link can set the code's text, so for safety
// nothing but the Run button ever runs it.
import type { Program } from "../engine/jobs.ts";
import type { Field, Fields } from "./fields.ts";
import type { Change, Model, State } from "./state.ts";

/** The `purpose` of the lab's queries, and the value of `playing` while it plays the moves that it found. */
export const LAB = "lab";

/** The lab before Run is pressed. No link, attribute or reload may set these, or it could run code unasked. */
export const LAB_DEFAULTS = { ran: null, own: null, labStep: null, searchRan: null } satisfies Change;

/** A figure may have two labs. These are the keys of the state in which each keeps its code. */
export const FIRST_LAB = { code: "code", written: "written", ran: "ran" } as const;
export const SECOND_LAB = { code: "searchCode", written: "searchesWritten", ran: "searchRan" } as const;
export type LabKeys = typeof FIRST_LAB | typeof SECOND_LAB;

export const codeField: Field = {
  type: "string",
  initial: null,
  read: (text) => text.replace(/\r\n?/g, "\n"),
};

export const labFields: Fields = {
  /** The text in the `lab` panel's editor; without it, the first starter. It runs only when the reader presses Run. */
  code: codeField,
};

/** Typing updates the reader's current version. Editing a starter or a link's code adds a new version. */
export function type(state: State, keys: LabKeys, typed: string): Change {
  const written = state[keys.written];
  const at = written.lastIndexOf(state[keys.code] ?? "");
  return { [keys.code]: typed, [keys.written]: at < 0 ? [...written, typed] : written.with(at, typed) };
}

/** What the first lab has found goes with its old program. */
export function run(
  { labDefaults }: Model,
  { presses }: State,
  keys: LabKeys,
  program: Omit<Program, "press">,
): Change {
  const forgotten = keys === FIRST_LAB && { ...labDefaults, own: null, labStep: null };
  return { ...forgotten, presses: presses + 1, [keys.ran]: { ...program, press: presses + 1 } };
}

/**
 * Resets the lab's playback when the program is run again or `inputs`, the rest of what it is tested on,
 * change.
 */
export function labDependencies({ ran }: State, inputs: unknown) {
  const verdict = [ran?.press, inputs];
  return { labStep: verdict, [LAB]: verdict };
}

/** Starts to play the `length` moves that the lab found, unless they have been started already. */
export function demonstrate({ labStep }: State, length: number): Change | undefined {
  return labStep === null && length > 0 ? { labStep: 0, playing: LAB } : undefined;
}
