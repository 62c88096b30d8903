// The entry point of pkg/editor.js, which gives the labs a real code editor. It is too large to be part of every
// figure, so a page loads it only if it wants it. Without it, figure/code.ts shows a plain text box.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** These follow the figure's colours, and so its theme. */
const LOOK = [
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: [tags.string, tags.number, tags.bool, tags.null], color: "var(--proved)" },
      { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "600" },
    ]),
  ),
  EditorView.theme({
    "&": { minHeight: "100%", border: "1px solid var(--rule)" },
    "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
    ".cm-scroller": { flex: "1", font: "inherit" },
    ".cm-content": { caretColor: "currentColor !important" },
    ".cm-gutters": {
      border: "0 !important",
      background: "var(--wash) !important",
      color: "var(--muted) !important",
    },
    ".faulty": {
      background: "color-mix(in srgb, var(--accent) 14%, transparent)",
      boxShadow: "inset 4px 0 var(--accent)",
    },
  }),
];

/** Ctrl+Enter is left to the lab, which runs the code. Tab is left to move the focus. */
const KEYS = keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]);

class CodeEditor extends HTMLElement {
  #view: EditorView | undefined;
  readonly #marks = new Compartment();
  #shown = { source: "", label: "", faulty: undefined as number | undefined };

  /** The text, its name for a screen reader, and the line to mark. An edit fires `edit`, whose detail is the new text. */
  set shown(shown: { source: string; label: string; faulty: number | undefined }) {
    this.#shown = shown;
    this.#update();
  }

  connectedCallback(): void {
    const report = EditorView.updateListener.of(({ docChanged, state }) => {
      const detail = state.doc.toString();
      if (docChanged && detail !== this.#shown.source)
        this.dispatchEvent(new CustomEvent("edit", { detail }));
    });
    const editing = [history(), KEYS, indentOnInput(), bracketMatching(), EditorView.lineWrapping];
    this.#view = new EditorView({
      parent: this,
      doc: this.#shown.source,
      extensions: [javascriptLanguage, lineNumbers(), LOOK, editing, report, this.#marks.of([])],
    });
    this.#update();
  }

  disconnectedCallback(): void {
    this.#view?.destroy();
    this.#view = undefined;
  }

  #update(): void {
    const [view, { source, label, faulty = 0 }] = [this.#view, this.#shown];
    if (!view) return;
    if (view.state.doc.toString() !== source)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    const { doc } = view.state;
    const starts =
      Number.isInteger(faulty) && faulty >= 1 && faulty <= doc.lines ? [doc.line(faulty).from] : [];
    const marked = Decoration.set(starts.map((start) => Decoration.line({ class: "faulty" }).range(start)));
    const marks = [
      EditorView.decorations.of(marked),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ];
    view.dispatch({ effects: this.#marks.reconfigure(marks) });
  }
}

if (!customElements.get("minorant-code")) customElements.define("minorant-code", CodeEditor);
