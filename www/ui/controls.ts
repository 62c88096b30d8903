import { html, nothing } from "lit";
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
  const click = ({ currentTarget }: Event) => {
    // Safari gives no focus to a button that is clicked, and the keys would then go to the page.
    (currentTarget as HTMLElement).focus({ preventScroll: true });
    if (enabled) press();
  };
  return html`<button
    type="button"
    class=${ifDefined(kind)}
    title=${ifDefined(label)}
    aria-label=${ifDefined(label)}
    aria-disabled=${enabled ? "false" : "true"}
    @click=${click}
  >${content}</button>`;
}

const ICONS = {
  play: "M3 1l12 7-12 7z",
  pause: "M2 1h4v14H2zM10 1h4v14h-4z",
  back: "M1 2h2.5v12H1zM15 2v12L4 8z",
  forward: "M12.5 2H15v12h-2.5zM1 2v12l11-6z",
  end: "M0 2v12l7-6zM7 2v12l7-6zM14 2h2v12h-2z",
  close: "M3 1l5 5 5-5 2 2-5 5 5 5-2 2-5-5-5 5-2-2 5-5-5-5z",
  fullScreen: "M1 1h5v2H3v3H1zM15 1v5h-2V3h-3V1zM1 15v-5h2v3h3v2zM15 15h-5v-2h3v-3h2z",
};

export function icon(name: keyof typeof ICONS) {
  return html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/** A box that scrolls by itself, so that its card need not. The keyboard can reach it. */
export function scroll(label: string, content: unknown, kind = "") {
  return html`<div class="scroll ${kind}" tabindex="0" role="group" aria-label=${label}>${content}</div>`;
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

/** The key to a picture's marks. The styles draw a sample of each kind. */
export function legend(names: Record<string, string>) {
  const entry = ([kind, name]: [string, string]) => html`<span><span data-key=${kind}></span>${name}</span>`;
  return html`<p class="legend note">${Object.entries(names).map(entry)}</p>`;
}

/** A small table of named figures. */
export function facts(rows: readonly (readonly [name: string, value: unknown, hidden?: boolean])[]) {
  return html`<dl class="facts">
    ${rows.map(([name, value, hidden]) => html`<div ?hidden=${hidden}><dt>${name}</dt> <dd>${value}</dd></div>`)}
  </dl>`;
}

/** The named choices, and the current one too if an attribute chose another. */
export function including<T extends string>(
  names: Record<string, string>,
  current: T,
  name: string = current,
) {
  return Object.entries({ ...names, [current]: names[current] ?? name }) as [T, string][];
}

/** The usual numbers as choices, in order, with the current one among them. */
export function numbers(usual: readonly number[], current: number, name: (value: number) => string = String) {
  return [...new Set([...usual, current])]
    .sort((a, b) => a - b)
    .map((value) => [value, name(value)] as const);
}

/** A table whose first columns hold words, and the rest numbers. The first cell of a row is its head. */
export function table(
  kind: string,
  words: string[],
  figures: string[],
  rows: unknown[][],
  foot: unknown = nothing,
) {
  const align = (i: number) => ifDefined(i < words.length ? undefined : "number");
  const row = ([head, ...cells]: unknown[]) =>
    html`<tr><th scope="row">${head}</th> ${cells.map((cell, i) => html`<td class=${align(i + 1)}>${cell}</td> `)}</tr>`;
  return html`<table class=${kind}>
    <thead><tr>${[...words, ...figures].map((name, i) => html`<th scope="col" class=${align(i)}>${name}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
    ${foot}
  </table>`;
}

/** A win is `qualified` if it holds only under a condition, as a capture by ko does. */
export type Outcome = "win" | "qualified" | "no-win" | "stopped" | "running";

const SIGNS = {
  win: "M2 8.5l4 4 8-9",
  qualified: "M8 1.5l6.5 13h-13zM8 6v4M8 11.5v1",
  "no-win": "M13.5 8a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0M14 2L2 14",
  stopped: "M5.5 3v10M10.5 3v10",
  running: "M2 8h2M7 8h2M12 8h2",
};

/** Each outcome has its own sign and words, as well as its own colour. */
export function marked(outcome: Outcome, text: string) {
  return html`<span class="marked" data-state=${outcome}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${SIGNS[outcome]} /></svg>${text}
  </span>`;
}
