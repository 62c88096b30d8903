import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { type Editor, openFile } from "../model/editor.ts";
import { isWorkbench, showTool } from "../model/modes.ts";
import type { Notice, State } from "../model/state.ts";
import { button } from "../ui/controls.ts";
import { type FileHandler, fileButton } from "../ui/files.ts";
import type { Figure } from "../ui/host.ts";
import { noticeAt } from "../ui/problem.ts";
import type { Screen } from "../ui/screen.ts";

/** What a game puts in the editor. */
interface Parts {
  /** The names of the text and of the Load button. */
  label: string;
  load: string;
  board: unknown;
  /** What a click on that board does. */
  hint?: string;
  fields?: unknown;
  buttons: unknown;
  remedies?(notice: Notice): unknown;
}

/** Twice what any reader takes, since UTF-16 is twice as long. */
export const positionFile = <S extends State>({ model }: Figure<S>): FileHandler<S> => ({
  megabytes: 2,
  place: "editor",
  encodingOf: model.notation.encodingOf,
  take: (state, text) => openFile(model, state, text),
});

/** Types, pastes or arranges a position. */
export function editorView<S extends State>(figure: Figure<S>, editor: Editor, parts: Parts): Screen {
  const { draft, notice, doing } = figure.state;
  const t = figure.t.common.editor;
  const load = () => {
    figure.act(
      (state) => ({ ...figure.model.load(state, editor.read(), editor.text), ...editor.loaded() }),
      "editor",
    );
    // On the workbench the editor hides the game, which the reader now wants to see.
    if (isWorkbench(figure.state) && !figure.state.notice) figure.act((state) => showTool(state, undefined));
  };
  const touched = draft.text !== null || draft.sketch !== null;
  const result = html`<div class="stack editor">
      <div class="field">
        <label class="note" for="draft">${parts.label}</label>
        <textarea
          id="draft"
          rows="5"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid=${notice?.place === "editor" ? "true" : nothing}
          .value=${live(editor.text)}
          @focus=${() => figure.state.playing && figure.act({ playing: null })}
          @input=${({ target }: Event) => figure.act(editor.type((target as HTMLTextAreaElement).value))}
        ></textarea>
        ${draft.arranged ? html`<p class="note">${t.arranged}</p>` : nothing}
      </div>
      ${parts.fields ? html`<div class="fields">${parts.fields}</div>` : nothing}
      <div class="row">
        ${button(parts.load, load, { kind: "primary" })} ${fileButton(figure, t.open, positionFile(figure))} ${parts.buttons}
        ${button(t.discard, () => figure.act(editor.discard()), { kind: "quiet", enabled: touched })}
      </div>
      ${noticeAt(figure, "editor", parts.remedies)}
      <p class="loaded proved" role="status">${doing === "loading" ? t.loaded : nothing}</p>
    </div>`;
  const hint = parts.hint && html`<p class="note" aria-hidden="true">${parts.hint}</p>`;
  return {
    picture: {
      title: figure.t.common.board,
      content: html`<div class="fit draft">${parts.board}</div>${hint}`,
    },
    result,
  };
}
