// The form that marks a class's answers.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Link } from "../formats/link.ts";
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
import { sentenceOf, t } from "./texts.ts";

type Marks = NonNullable<Reply<"mark">["result"]>;

interface Choices {
  key?: Opened;
  isKeyOpened?: boolean;
  answers?: Opened;
  idColumn?: string | undefined;
  answerColumn?: string | undefined;
  points: string;
  attempt: string;
}

function figureOf({ element, attributes }: Link): HTMLElement {
  const figure = document.createElement(`minorant-${element}`);
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  return figure;
}

export class Marking extends Form<Choices> {
  #preview: Preview | undefined;
  #reply: Reply<"mark"> = {};
  /** The number of the row whose replay is open. */
  #replayed: number | undefined;

  constructor(root: HTMLElement) {
    super(root, { points: "optimal=1, longer=0.5", attempt: "last" });
  }

  /** A list that has just been made serves as the key, unless the lecturer has opened one. */
  offerKey(text: string): void {
    if (!this.choices.isKeyOpened) this.choose({ key: { name: t.justSet, text } });
  }

  protected async work(): Promise<void> {
    const { key, answers, isKeyOpened: _, ...options } = this.choices;
    [this.#reply, this.#preview, this.#replayed] = [
      { problem: key?.problem ?? answers?.problem },
      answers?.text ? this.#preview : undefined,
      undefined,
    ];
    if (answers?.text === undefined || this.#reply.problem) return;
    this.#preview = (await this.client.run("preview", answers.text)).result;
    this.#reply = await this.client.run("mark", answers.text, { ...options, key: key?.text }, separator);
  }

  protected view() {
    const { key, answers } = this.choices;
    const { result, problem } = this.#reply;
    const marked = result && t.marked(result.rows.filter((row) => row.verdict).length, result.rows.length);
    return html`<div class="pair">
        ${fileBox(t.key, key, (file) => this.choose({ key: file, isKeyOpened: true }))}
        ${fileBox(t.answers, answers, (file) => this.choose({ answers: file, idColumn: undefined, answerColumn: undefined }))}
      </div>
      ${this.#preview && this.#settings(this.#preview)} ${alert(problem)}
      <p role="status">${this.isWorking ? t.working : marked}</p>
      ${result && [summary(result), this.#table(result)]}`;
  }

  #settings(preview: Preview) {
    const { idColumn, answerColumn, points, attempt } = this.choices;
    const { columns } = this.#reply.result ?? {};
    const chosen = (number: string | undefined) => (number ? [Number(number) - 1] : []);
    return html`<div class="pair">
        ${columnField(t.column.id, preview, columns?.id ?? chosen(idColumn), (next) => this.choose({ idColumn: next }))}
        ${columnField(t.column.answer, preview, columns ? [columns.answer] : chosen(answerColumn), (next) => this.choose({ answerColumn: next }))}
      </div>
      <div class="pair">
        ${input(t.points, points, (next) => this.choose({ points: next }), "long")}
        ${select(t.attempt, t.attempts, attempt, (next) => this.choose({ attempt: next }))}
      </div>`;
  }

  #table({ rows }: Marks) {
    const { row, student, answer, verdict } = t.heads;
    const heads = [row, student, answer, verdict, t.points].map((head) => html`<th scope="col">${head}</th>`);
    return html`<table class="marks"><tr>${heads}</tr>${rows.map((each) => this.#row(each))}</table>`;
  }

  #row({ number, id, answer, verdict, problem, points, isReplaced, replay }: Marks["rows"][number]) {
    const isOpen = this.#replayed === number;
    const toggle = () => {
      this.#replayed = isOpen ? undefined : number;
      this.draw();
    };
    const word = verdict ? t.verdicts[verdict] : t.unread;
    const below = problem ? sentenceOf(problem) : isOpen && replay && guard([replay], () => figureOf(replay));
    return html`<tr data-verdict=${verdict ?? "unread"} ?data-replaced=${isReplaced}>
        <td>${number}</td><td class="text">${id}</td><td class="text">${answer.slice(0, 200)}</td>
        <td>${replay ? html`<button aria-expanded=${isOpen} title=${t.replay} @click=${toggle}>${word}</button>` : word}</td>
        <td>${isReplaced ? html`<small>${t.replaced}</small>` : points?.toLocaleString(document.documentElement.lang)}</td>
      </tr>
      ${below ? html`<tr class="below"><td colspan="5">${below}</td></tr>` : nothing}`;
  }
}

function summary({ absent, repeated, strangers, csv, gradebook }: Marks) {
  const list = (title: string, items: string[]) =>
    items.length > 0 ? html`<p><b>${title}</b> ${items.join(", ")}</p>` : nothing;
  return html`${list(t.absent, absent)}
    ${list(
      t.repeated,
      repeated.map(({ id, counted }) => t.counted(id, counted)),
    )}
    ${list(
      t.strangers,
      strangers.map(({ id, number }) => t.onRow(id, number)),
    )}
    <p>${saveButton(t.saveGradebook, "gradebook.csv", gradebook)} ${saveButton(t.saveMarks, "marks.csv", csv)}</p>`;
}
