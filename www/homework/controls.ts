// The controls that the two forms share.
import { html, nothing } from "lit";
import { type Problem, packError, refusal } from "../engine/errors.ts";
import { decode } from "../formats/encoding.ts";
import { separatorFor } from "../formats/separator.ts";
import { download } from "../ui/download.ts";
import { language, sentenceOf, t } from "./texts.ts";
import type { Work } from "./work.ts";

const MAX_MEGABYTES = 32;

export const separator = separatorFor(language);

export type Preview = ReturnType<Work["preview"]>;

export interface Opened {
  name: string;
  text?: string;
  problem?: Problem;
}

async function opened(file: File): Promise<Opened> {
  const { name, size } = file;
  const buffer = size <= MAX_MEGABYTES << 20 ? await file.arrayBuffer().catch(() => undefined) : undefined;
  const text = buffer && decode(new Uint8Array(buffer));
  // A workbook is a zip archive.
  if (text !== undefined && !text.startsWith("PK\x03\x04")) return { name, text };
  return { name, problem: packError(refusal(t.unreadable(name, MAX_MEGABYTES), { reason: "unreadable" })) };
}

export function fileBox(title: string, file: Opened | undefined, take: (file: Opened) => void) {
  const open = async (files: FileList | null | undefined) => files?.[0] && take(await opened(files[0]));
  const chosen = async ({ target }: Event) => {
    const input = target as HTMLInputElement;
    await open(input.files);
    // The same file may be chosen again once it has been mended.
    input.value = "";
  };
  const drag = (event: DragEvent) => {
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer?.files);
  };
  return html`<label class="drop" @dragover=${drag} @drop=${drag}>
    <b>${title}</b> <input type="file" aria-label=${title} @change=${chosen} />
    <span>${file?.name ?? html`<u>${t.choose}</u> ${t.drop}`}</span>
  </label>`;
}

export function select<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  value: string,
  set: (value: Value) => void,
) {
  const option = ([key, text]: [string, unknown]) =>
    html`<option value=${key} .selected=${key === value}>${text}</option>`;
  return html`<label>${label}
    <select @change=${({ target }: Event) => set((target as HTMLSelectElement).value as Value)}>${Object.entries(choices).map(option)}</select>
  </label>`;
}

export const input = (label: string, value: string, set: (value: string) => void, kind = "short") =>
  html`<label class=${kind}>${label}
    <input .value=${value} spellcheck="false" @change=${({ target }: Event) => set((target as HTMLInputElement).value)} />
  </label>`;

/** Chooses a column by its number, from 1, and shows the first cells of those that are in use. */
export function columnField(
  label: string,
  { heads, rows }: Preview,
  used: number[],
  set: (number: string) => void,
) {
  const named = heads.map((head, i) => [i + 1, head.trim().slice(0, 60) || t.column.unnamed(i + 1)]);
  const choices = { ...(used.length === 0 && { 0: t.column.none }), ...Object.fromEntries(named) };
  const cells = rows.map((row) => used.map((column) => row[column]?.slice(0, 40)).join(" "));
  return html`<div class="column">
    ${select(label, choices, String((used[0] ?? -1) + 1), set)}
    <small>${used.length > 0 ? `${cells.join(" · ")} …` : nothing}</small>
  </div>`;
}

export const alert = (problem: Problem | undefined) =>
  problem ? html`<p role="alert">${sentenceOf(problem)}</p>` : nothing;

export const saveButton = (label: string, name: string, csv: string) =>
  html`<button @click=${() => download(name, new Blob([csv], { type: "text/csv" }))}>${label}</button>`;
