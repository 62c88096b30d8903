// The position editor of any game. It has a text box and a board, whose position is called the sketch. The
// game does not change until the reader presses Load, and text that the reader typed is never overwritten.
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
  /** The encoding that a file names, if the game's format has a way to do so. */
  encodingOf?(bytes: Uint8Array): string | undefined;
}

const BLANK = { text: null, opened: false, sketch: null, arranged: false };

const changeDraft = ({ draft }: State, changes: Partial<Draft>): Change => ({
  draft: { ...draft, ...changes },
});

/** The editor of a figure whose game is at `position`, and the changes that can be made in it. */
export function editorOf(notation: Notation, state: State, position: string) {
  const { text, arranged } = state.draft;
  const sketch = state.draft.sketch ?? position;
  const read = () => {
    // The sketch already shows the text's position. The text is read only to throw if it is malformed.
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
        return changeDraft(state, { ...BLANK, text: typed, sketch: notation.read(typed) });
      } catch {
        // The reader may still be typing, so the error is not shown until they use the text.
        return changeDraft(state, { ...BLANK, text: typed, sketch });
      }
    },
    /** Shows another of the positions that the text holds. */
    show: (other: string) => changeDraft(state, { sketch: other, arranged: false }),
    /** Applies an edit made on the board. Throws if the text is malformed, since the board does not show it. */
    arrange(edit: (sketch: string) => string, tool = state.draft.tool): Change {
      const typed = text?.trim() ?? "";
      const before = typed ? read() : sketch;
      // If the text holds only the position, with no comment or layout of the reader's, it can be rewritten.
      const isPlainText = ["", before, notation.write(before).trim()].includes(typed);
      return changeDraft(state, {
        ...(isPlainText ? BLANK : { arranged: true }),
        sketch: edit(before),
        tool,
      });
    },
    choose: (tool: string | null) => changeDraft(state, { tool }),
    discard: () => changeDraft(state, BLANK),
    /** The editor's part of pressing Load. Merge it with the change that starts the game. */
    loaded: (): Change => ({ ...changeDraft(state, text === null ? BLANK : {}), doing: "loading" }),
  };
}

export type Editor = ReturnType<typeof editorOf>;

/** Starts a game from a file. Its text is put in the editor to be corrected, unless the reader has typed there. */
export function openFile<S extends State>(model: Model<S>, state: S, text: string): Change<S> {
  const mayReplaceText = state.draft.opened || !state.draft.text?.trim();
  const { draft } = mayReplaceText
    ? editorOf(model.notation, state, positionOf(model, state)).type(text)
    : state;
  const shown = { draft: { ...(draft as Draft), opened: mayReplaceText } };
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
