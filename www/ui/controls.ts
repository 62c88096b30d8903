import { html } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";

interface ButtonOptions {
  enabled?: boolean;
  kind?: "primary" | "quiet" | "icon";
  /** The name of a button whose content is a picture. */
  label?: string;
}

/** Uses `aria-disabled`, since a `disabled` button drops the focus of whoever just pressed it. */
export function button(content: unknown, press: () => void, options: ButtonOptions = {}) {
  const { enabled = true, kind, label } = options;
  return html`<button
    type="button"
    class=${ifDefined(kind)}
    title=${ifDefined(label)}
    aria-label=${ifDefined(label)}
    aria-disabled=${enabled ? "false" : "true"}
    @click=${() => enabled && press()}
  >${content}</button>`;
}

/** A drop-down list of `[value, text]` choices. */
export function select<T extends string | number>(
  label: string,
  choices: readonly (readonly [T, string])[],
  current: T,
  choose: (value: T) => void,
) {
  const change = (event: Event) => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice[0]);
  };
  return html`<select aria-label=${label} @change=${change}>
    ${choices.map(
      ([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`,
    )}
  </select>`;
}

/** A drop-down list and its label, as one row of a `.fields` grid. */
export function field<T extends string | number>(...parts: Parameters<typeof select<T>>) {
  return html`<span aria-hidden="true">${parts[0]}</span>${select(...parts)}`;
}

export function checkbox(label: unknown, checked: boolean, change: (checked: boolean) => void) {
  const toggle = (event: Event) => change((event.target as HTMLInputElement).checked);
  return html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} @change=${toggle} />${label}
  </label>`;
}

/** A panel that is one click away. */
export function disclosure(title: string, content: unknown) {
  return html`<details><summary>${title}</summary>${content}</details>`;
}

/** A small table of named figures. */
export function facts(rows: readonly (readonly [string, unknown])[]) {
  return html`<dl class="facts">
    ${rows.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

/** The action of a key that undoes or redoes. */
export function historyKey(
  { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
  history: { undo(): void; redo(): void },
): (() => void) | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === "z") return () => (shiftKey ? history.redo() : history.undo());
  return key === "y" ? () => history.redo() : undefined;
}

interface DraftOptions {
  rows: number;
  invalid: boolean;
  focus?: () => void;
}

/** The text of an editor. */
export function draftField(label: string, text: string, type: (text: string) => void, options: DraftOptions) {
  return html`<div class="field">
    <label class="note" for="draft">${label}</label>
    <textarea
      id="draft"
      rows=${options.rows}
      spellcheck="false"
      autocapitalize="off"
      aria-invalid=${ifDefined(options.invalid ? "true" : undefined)}
      .value=${live(text)}
      @focus=${options.focus}
      @input=${(event: Event) => type((event.target as HTMLTextAreaElement).value)}
    ></textarea>
  </div>`;
}
