// The editor of any game. The game is untouched until Load, and what the reader typed is never written over.
import { packError } from "../engine/errors.ts";
import { toggled } from "./fields.ts";
import { positionOf } from "./line.ts";
import type { Change, Draft, Model, State } from "./state.ts";

/** How a game's positions are typed. */
export interface Notation {
  /** The position in a text. Throws if it is malformed. */
  read(text: string): string;
  /** A position as the editor shows it. */
  write(position: string): string;
}

const BLANK = { text: null, opened: false, sketch: null, arranged: false };

const revise = ({ draft }: State, news: Partial<Draft>): Change => ({ draft: { ...draft, ...news } });

/** The editor of a figure whose game is at `position`, and the changes that can be made in it. */
export function editorOf(notation: Notation, state: State, position: string) {
  const { text, arranged } = state.draft;
  const sketch = state.draft.sketch ?? position;
  const read = () => {
    // The sketch is the picture of the text, unless the text is malformed. Reading the text then says why.
    if (text !== null && !arranged) notation.read(text);
    return sketch;
  };
  return {
    sketch,
    text: text ?? notation.write(sketch),
    /** The position that Load would take. Throws if the text is malformed. */
    read,
    type(typed: string): Change {
      try {
        return revise(state, { ...BLANK, text: typed, sketch: notation.read(typed) });
      } catch {
        // Half-typed text is no error. Using it will say what is wrong.
        return revise(state, { ...BLANK, text: typed, sketch });
      }
    },
    /** Shows another of the positions that the text holds. */
    show: (other: string) => revise(state, { sketch: other, arranged: false }),
    /** Changes the sketch by hand. It refuses while the text is malformed, since the sketch is then not its picture. */
    arrange(edit: (sketch: string) => string, tool = state.draft.tool): Change {
      const typed = text?.trim() ?? "";
      const before = typed ? read() : sketch;
      // A text that is exactly what the editor would write holds nothing more than the sketch, and can follow it.
      const follows = ["", before, notation.write(before).trim()].includes(typed);
      return revise(state, { ...(follows ? BLANK : { arranged: true }), sketch: edit(before), tool });
    },
    choose: (tool: string | null) => revise(state, { tool }),
    discard: () => revise(state, BLANK),
    /** Goes with the change that starts the game. */
    loaded: (): Change => ({ ...revise(state, text === null ? BLANK : {}), doing: "loading" }),
  };
}

export type Editor = ReturnType<typeof editorOf>;

/** Starts a game from a file. Its text goes in the editor, where it can be mended, unless that would lose the reader's. */
export function openFile<S extends State>(model: Model<S>, state: S, text: string): Change<S> {
  const isFree = state.draft.opened || !state.draft.text?.trim();
  const { draft } = isFree ? editorOf(model.notation, state, positionOf(model, state)).type(text) : state;
  const shown = { draft: { ...(draft as Draft), opened: isFree } };
  try {
    return { ...model.load(state, model.notation.read(text), text), ...shown, doing: "loading" };
  } catch (error) {
    return {
      ...shown,
      open: toggled(state.open, "editor", true),
      notice: { ...packError(error), place: "editor" },
    };
  }
}
