import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Editor } from "../model/editor.ts";
import type { Change, Notice, State } from "../model/state.ts";
import { button } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { noticeAt } from "../ui/problem.ts";

/** What a game puts in the editor. */
interface Parts<S extends State> {
  /** The names of the text and of the Load button. */
  label: string;
  load: string;
  /** The step that starts a game from a position. Throws if it cannot be played. */
  begin(position: string): Change<S>;
  board: unknown;
  fields?: unknown;
  buttons: unknown;
  remedies?(notice: Notice): unknown;
}

/** Types, pastes or arranges a position. */
export function editorView<S extends State>(figure: Figure<S>, editor: Editor, parts: Parts<S>) {
  const { draft, notice, doing } = figure.state;
  const t = figure.t.common.editor;
  const load = () => figure.act(() => ({ ...parts.begin(editor.read()), ...editor.loaded() }), "editor");
  const touched = draft.text !== null || draft.sketch !== null;
  return html`<div class="spread editor">
    <div class="stack">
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
        ${button(parts.load, load)} ${parts.buttons}
        ${button(t.discard, () => figure.act(editor.discard()), { kind: "quiet", enabled: touched })}
      </div>
      ${noticeAt(figure, "editor", parts.remedies)}
      <p class="loaded" role="status">${doing === "loading" ? t.loaded : nothing}</p>
    </div>
    <div class="draft">${parts.board}</div>
  </div>`;
}
