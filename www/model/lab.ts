// The lab of any game. A program's text is an attribute, but only a press of Run ever makes it a program.
import type { Program } from "../engine/jobs.ts";
import type { Fields } from "./fields.ts";
import type { Change, State } from "./state.ts";

/** The name of the lab's queries, and of the track that plays what they found. */
export const LAB = "lab";

/** The lab before Run is pressed. No link, attribute or reload may set these, or it could run code unasked. */
export const UNRUN = { ran: null, own: null, labStep: null } satisfies Change;

export const labFields: Fields = {
  /** The text in the `lab` panel's editor; without it, the first starter. It runs only when the reader presses Run. */
  code: { type: "string", initial: null, read: (text) => text.replace(/\r\n?/g, "\n") },
};

/** Typing revises the reader's own version. Over a starter or a link's code, it begins another. */
export function type({ code, written }: State, typed: string): Change {
  const at = written.lastIndexOf(code ?? "");
  return { code: typed, written: at < 0 ? [...written, typed] : written.with(at, typed) };
}

export function run({ presses }: State, program: Omit<Program, "press">): Change {
  return { ...UNRUN, presses: presses + 1, ran: { ...program, press: presses + 1 } };
}

/** What the lab plays belongs to one verdict. `terms` is all that decides the verdict, apart from the program. */
export function labDependencies({ ran }: State, terms: unknown) {
  const verdict = [ran?.press, terms];
  return { labStep: verdict, [LAB]: verdict };
}

/** Plays a line that the lab has found, once. */
export function demonstrate({ labStep }: State, length: number): Change | undefined {
  return labStep === null && length > 0 ? { labStep: 0, playing: LAB } : undefined;
}
