import { html, nothing } from "lit";
import { among, checkCount } from "../../ui/attributes.ts";
import { button, field } from "../../ui/controls.ts";
import { problemView, toProblem } from "../../ui/problem.ts";
import { goalOn3x3, type LabHost } from "../lab.ts";
import type { Session } from "../session.ts";
import { KINDS, type Kind, questionFor } from "./questions.ts";
import { Sheet } from "./sheet.ts";

type ExerciseHost = LabHost & { exercise: string | null; seed: number | null };

/** Sets the exercise that the element's attributes describe. */
export class Exercise {
  readonly #host: ExerciseHost;
  readonly #session: Session;
  #sheet: Sheet | undefined;
  #subject = "";

  constructor(host: ExerciseHost, session: Session) {
    this.#host = host;
    this.#session = session;
  }

  get title(): string {
    return this.#host.t.lab.exercise.title;
  }

  render() {
    const host = this.#host;
    const t = host.t.lab.exercise;
    const kind = (host.exercise || "estimate") as Kind;
    const seed = Number(host.seed ?? 1);
    try {
      among("exercise", KINDS, kind);
      checkCount(host, "seed", host.seed);
      this.#set(kind, seed);
    } catch (error) {
      return problemView(host.t, toProblem(error));
    }
    const kinds = KINDS.map((name) => [name, t.kinds[name]] as const);
    const another = () => {
      host.seed = (seed + 1) % 1e15;
    };
    return html`<div class="stack">
      <div class="row">
        ${field(t.kind, kinds, kind, (chosen) => {
          host.exercise = chosen;
        })}
        ${button(t.another, another)} <span class="note">${t.seed(seed)}</span>
      </div>
      ${this.#sheet?.render() ?? nothing}
    </div>`;
  }

  #set(kind: Kind, seed: number): void {
    const { game } = this.#session;
    const heuristic = ["none", "pattern-database"].includes(game.heuristic) ? "manhattan" : game.heuristic;
    const rules = { goal: goalOn3x3(game), heuristic, weight: this.#host.weight } as const;
    const subject = JSON.stringify([kind, seed, rules]);
    if (subject === this.#subject) return;
    const question = questionFor(kind, seed, rules);
    if (this.#sheet) this.#sheet.set(question, rules);
    else this.#sheet = new Sheet(this.#host, question, rules);
    this.#subject = subject;
  }
}
