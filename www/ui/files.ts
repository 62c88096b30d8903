// Saves files from a figure, and opens the files that the reader chooses or drops on it.
import { html } from "lit";
import { type Row, tableCsv } from "#core";
import { refusal } from "../engine/errors.ts";
import { decode } from "../formats/encoding.ts";
import { separatorFor } from "../formats/separator.ts";
import { type Change, isOpen, type Notice, type State } from "../model/state.ts";
import { button } from "./controls.ts";
import { download } from "./download.ts";
import type { Figure, Host } from "./host.ts";

/** Saves a table, with the separator that a spreadsheet in the reader's language expects. */
export function downloadCsv({ t }: Host, name: string, rows: readonly Row[]): void {
  download(name, new Blob([tableCsv(rows, separatorFor(t.locale))], { type: "text/csv" }));
}

/** What a figure does with a file. */
export interface FileHandler<S extends State> {
  /** The size of the largest file that it takes. */
  megabytes: number;
  /** Where to show why a file was refused. */
  place: Notice["place"];
  /** The encoding that a file names, if it does. */
  encodingOf?: ((bytes: Uint8Array) => string | undefined) | undefined;
  take(state: S, text: string, name: string): Change<S>;
}

async function readFile<S extends State>(
  figure: Figure<S>,
  { megabytes, place, encodingOf, take }: FileHandler<S>,
  file: File,
) {
  const fits = file.size <= megabytes * 2 ** 20;
  const buffer = fits ? await file.arrayBuffer().catch(() => undefined) : undefined;
  const bytes = buffer && new Uint8Array(buffer);
  const name = file.name.slice(0, 80);
  figure.act(
    (state) => {
      if (bytes) return take(state, decode(bytes, encodingOf?.(bytes)), name);
      throw fits
        ? refusal(`${name} cannot be read as a file.`, { reason: "file-unreadable", name })
        : refusal(`${name} is too large: the limit is ${megabytes} MB.`, {
            reason: "file-too-large",
            name,
            megabytes,
          });
    },
    isOpen(figure.state, place) ? place : "figure",
  );
}

export function fileButton<S extends State>(figure: Figure<S>, label: string, handler: FileHandler<S>) {
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) readFile(figure, handler, file);
    // The same file may be chosen again once it has been mended.
    input.value = "";
  };
  const pick = () => figure.renderRoot.querySelector<HTMLElement>(`[data-file=${handler.place}]`)?.click();
  return html`${button(label, pick)}<input type="file" hidden data-file=${handler.place} @change=${chosen} />`;
}

/** A listener for both `dragover` and `drop`. Text that is dragged is left to the browser. */
export function fileDrop<S extends State>(figure: Figure<S>, handler: FileHandler<S>) {
  return (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (file && event.type === "drop") readFile(figure, handler, file);
  };
}
