// The form that gives each student on a class list a problem.
import { html, nothing } from "lit";
import type { Assignment } from "../../node/homework/assignment.ts";
import type { Reply } from "./client.ts";
import {
  alert,
  columnField,
  fileBox,
  input,
  type Opened,
  type Preview,
  saveButton,
  select,
  separator,
} from "./controls.ts";
import { Form } from "./form.ts";
import { language, t } from "./texts.ts";

const SHOWN_ROWS = 4;

const TASKS = {
  board: { game: "taquin", distance: "20" },
  boardTrace: { game: "taquin", task: "trace", distance: "10", expansions: "10-14" },
  graph: { game: "graph" },
  graphTrace: { game: "graph", task: "trace", expansions: "4-6" },
  phutball: { game: "phutball" },
} as const;

interface Choices extends Record<"size" | "distance" | "expansions" | "seed" | "site", string> {
  roster?: Opened;
  idColumn?: string | undefined;
  kind: keyof typeof TASKS;
  anyTies: boolean;
}

function assignmentOf({ kind, size, distance, expansions, anyTies, seed, site }: Choices): Assignment {
  const [{ game }, isTrace] = [TASKS[kind], "task" in TASKS[kind]];
  return {
    game,
    seed: Number(seed),
    fields: isTrace ? { task: "trace", ...(anyTies && { ties: "any" }) } : {},
    shuffle: game === "taquin" ? { size, distance: Number(distance) } : {},
    expansions: (isTrace && expansions.trim()) || undefined,
    site: new URL(site, location.href).href,
    language,
    withSolutions: false,
  };
}

export class Setting extends Form<Choices> {
  #preview: Preview | undefined;
  #reply: Reply<"set"> = {};

  /** `onKey` is given each list that is made, which is also the key that marks it. */
  constructor(
    root: HTMLElement,
    private readonly onKey: (csv: string) => void,
  ) {
    const [seed, site] = [
      String(1 + Math.floor(Math.random() * 9999)),
      new URL("../embed.html", location.href).href,
    ];
    super(root, { kind: "board", size: "3x3", distance: "20", expansions: "", anyTies: true, seed, site });
  }

  protected async work(): Promise<void> {
    const { roster, idColumn } = this.choices;
    this.#reply = { problem: roster?.problem };
    if (roster?.text === undefined) return;
    this.#preview = (await this.client.run("preview", roster.text)).result;
    this.#reply = await this.client.run("set", roster.text, idColumn, assignmentOf(this.choices), separator);
    if (this.#reply.result) this.onKey(this.#reply.result.csv);
  }

  protected view() {
    const { roster, idColumn } = this.choices;
    const { result, problem } = this.#reply;
    const isAsked =
      idColumn !== undefined || ["which-column", "id-twice"].includes(problem?.detail.reason ?? "");
    const used = idColumn === undefined ? [] : [Number(idColumn) - 1];
    return html`${fileBox(t.roster, roster, (file) => this.choose({ roster: file, idColumn: undefined }))}
      ${roster ? this.#settings() : nothing}
      ${isAsked && this.#preview ? columnField(t.column.id, this.#preview, used, (column) => this.choose({ idColumn: column })) : nothing}
      ${alert(problem)}
      <p role="status">${this.isWorking ? t.working : result && t.assigned(result.rows.length)}</p>
      ${result && this.#list(result)}`;
  }

  #settings() {
    const { kind, size, distance, expansions, anyTies, seed, site } = this.choices;
    const [isBoard, isTrace] = [TASKS[kind].game === "taquin", "task" in TASKS[kind]];
    const ties = html`<label class="check">
      <input type="checkbox" .checked=${anyTies} @change=${() => this.choose({ anyTies: !anyTies })} /> ${t.anyTies}
    </label>`;
    return html`<div class="fields">
      ${select(t.task, t.tasks, kind, (next) => this.choose({ ...TASKS[next], kind: next }))}
      ${isBoard ? select(t.size, { "3x3": "3×3", "4x4": "4×4" }, size, (next) => this.choose({ size: next })) : nothing}
      ${isBoard ? input(t.distance, distance, (next) => this.choose({ distance: next })) : nothing}
      ${isTrace ? input(t.expansions, expansions, (next) => this.choose({ expansions: next })) : nothing}
      ${input(t.seed, seed, (next) => this.choose({ seed: next }))}
      ${isTrace ? ties : nothing}
      ${input(t.site, site, (next) => this.choose({ site: next }), "long")}
    </div>`;
  }

  #list({ rows, csv }: NonNullable<Reply<"set">["result"]>) {
    const line = ({ id, board, graph, position, link }: (typeof rows)[number]) =>
      html`<tr><td>${id}</td><td class="text">${board ?? graph ?? position}</td><td><a href=${String(link)} target="_blank">${t.open}</a></td></tr>`;
    const isLocal = /^(file:|https?:\/\/(localhost|127\.))/.test(String(rows[0]?.link));
    return html`<table>
        <tr><th scope="col">${t.heads.student}</th><th scope="col" colspan="2">${t.problem}</th></tr>
        ${rows.slice(0, SHOWN_ROWS).map(line)}
        ${rows.length > SHOWN_ROWS ? html`<tr><td colspan="3">…</td></tr>` : nothing}
      </table>
      ${isLocal ? html`<p><small>${t.localLinks}</small></p>` : nothing}
      <p>${saveButton(t.saveKey, "problems.csv", csv)}</p>`;
  }
}
