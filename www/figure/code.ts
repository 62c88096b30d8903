// The box in which the reader writes code: the editor of pkg/editor.js if the page has loaded it, or else a plain one.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Figure } from "../ui/host.ts";
import { consume } from "../ui/keys.ts";

const EDITOR = "minorant-code";
const LEAST_LINES = 6;

interface Code {
  source: string;
  /** The line to mark, from 1. */
  faulty: number | undefined;
  edit(source: string): void;
  run(): void;
}

export function codeBox(figure: Figure, code: Code) {
  const label = figure.t.lab.code;
  const press = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    consume(event);
    code.run();
  };
  // The editor's script may come after ours. A figure that is drawn to a file has no registry of elements.
  const registry = figure.sheet ? undefined : customElements;
  figure.keep(EDITOR, () => registry?.whenDefined(EDITOR).then(() => figure.requestUpdate()));
  const box = registry?.get(EDITOR)
    ? html`<minorant-code .shown=${{ ...code, label }} @edit=${({ detail }: CustomEvent) => code.edit(detail)}></minorant-code>`
    : textBox(code, label);
  return html`<div class="program" @keydown=${press}>${box}</div>`;
}

/** It grows with its text, so that the numbers never need scrolling. Tab is left to move the focus. */
function textBox({ source, faulty, edit }: Code, label: string) {
  const lines = Math.max(source.split("\n").length, LEAST_LINES);
  const indent = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const { value, selectionStart } = event.target as HTMLTextAreaElement;
    const above = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
    const spaces = (/^\s*/.exec(above)?.[0] ?? "") + (above.trimEnd().endsWith("{") ? "  " : "");
    // It is deprecated, but nothing else inserts text and keeps the field's own Undo.
    if (document.execCommand("insertText", false, `\n${spaces}`)) event.preventDefault();
  };
  const number = (_: unknown, i: number) =>
    html`<li class=${i + 1 === faulty ? "faulty" : nothing}>${i + 1}</li>`;
  return html`<ol aria-hidden="true">${Array.from({ length: lines }, number)}</ol>
    <textarea
      rows=${lines + 1}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocorrect="off"
      aria-label=${label}
      .value=${live(source)}
      @keydown=${indent}
      @input=${({ target }: Event) => edit((target as HTMLTextAreaElement).value)}
    ></textarea>`;
}
