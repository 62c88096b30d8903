import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../../ui/controls.ts";
import { Board } from "../board.ts";
import { Game } from "../game.ts";
import { type LabHost, miniature, weightedName } from "../lab.ts";
import { reasonSum } from "../reason/terms.ts";
import { Session } from "../session.ts";
import { distanceOf, type Question, type Rules } from "./questions.ts";

type Of<Kind> = Extract<Question, { kind: Kind }>;

/** The question, the means to answer it, and what to say of the answer so far. */
type Parts = [prompt: string, controls: unknown, feedback?: unknown];

/** One question and the student's answer, on a board of its own. */
export class Sheet {
  readonly #host: LabHost;
  readonly #session: Session;
  readonly #board: Board;
  #question: Question;
  #typed = "";
  /** A number, or an index in the open list. NaN for text that is not a number. */
  #answer: number | undefined;

  constructor(host: LabHost, question: Question, { goal, heuristic }: Rules) {
    this.#host = host;
    this.#question = question;
    this.#session = new Session(host, new Game(question.board, goal, heuristic));
    const isExplained = () => this.#question.kind === "estimate" && Number.isFinite(this.#answer);
    this.#board = new Board(host, this.#session, () => (isExplained() ? "reason" : undefined));
  }

  set(question: Question, { goal, heuristic }: Rules): void {
    this.#question = question;
    this.#typed = "";
    this.#answer = undefined;
    this.#session.load(new Game(question.board, goal, heuristic));
  }

  render() {
    const host = this.#host;
    const { view, heuristic } = this.#session.game;
    const names: Record<string, string> = host.t.taquin.heuristics;
    this.#board.fixed = this.#question.kind !== "solve";
    const [prompt, controls, feedback] = this.#parts(this.#question);
    const given = html`<p class="note"><i>h</i> = ${names[heuristic]}</p>`;
    return html`<div class="spread">
      <div class="aside stack">
        ${this.#board.render()}
        <div class="offer">${miniature(host, { ...view, tiles: view.goalTiles })}<span class="note">${host.t.lab.exercise.goal}</span></div>
      </div>
      <div class="stack">
        <p><strong class="prompt">${prompt}</strong></p>
        ${this.#board.fixed ? given : nothing}
        ${controls}
        <div class=${feedback ? "feedback stack" : ""} role="status">${feedback}</div>
      </div>
    </div>`;
  }

  #parts(question: Question): Parts {
    const host = this.#host;
    const t = host.t.lab.exercise;
    const { count } = host.format;
    const { game } = this.#session;
    switch (question.kind) {
      case "estimate":
        return this.#number(t.estimate, game.view.h, reasonSum(host, game));
      case "ida-star": {
        const why = t.cutOff(count(question.bound), question.cutOff.map(count).join("; "));
        return this.#number(t.bound(weightedName(host)), question.next, html`<p>${why}</p>`);
      }
      case "a-star":
        return this.#choice(question);
      case "solve":
        return this.#puzzle(question);
    }
  }

  #give(answer: number): void {
    this.#answer = answer;
    this.#host.requestUpdate();
  }

  #verdict(right: boolean, answer: string) {
    const t = this.#host.t.lab.exercise;
    return html`<strong>${right ? t.right : t.wrong(answer)}</strong>`;
  }

  #number(prompt: string, expected: number, why: unknown): Parts {
    const t = this.#host.t.lab.exercise;
    const check = () => {
      const text = this.#typed.trim().replace(",", ".");
      this.#give(/^\d+(\.\d+)?$/.test(text) ? Number(text) : Number.NaN);
    };
    const type = ({ target }: Event) => {
      this.#typed = (target as HTMLInputElement).value;
    };
    const controls = html`<div class="row answer">
      <label class="row">${t.answer}
        <input type="text" inputmode="decimal" .value=${live(this.#typed)} @input=${type}
          @keydown=${({ key }: KeyboardEvent) => key === "Enter" && check()} />
      </label>
      ${button(t.check, check, { kind: "primary" })}
    </div>`;
    if (this.#answer === undefined) return [prompt, controls];
    if (Number.isNaN(this.#answer)) return [prompt, controls, t.number];
    return [
      prompt,
      controls,
      [this.#verdict(this.#answer === expected, this.#host.format.count(expected)), why],
    ];
  }

  #choice({ open, next, expanded }: Of<"a-star">): Parts {
    const host = this.#host;
    const t = host.t.lab.exercise;
    const { count } = host.format;
    const chosen = open[this.#answer ?? -1];
    const candidates = open.map(
      (
        node,
        i,
      ) => html`<button type="button" class="candidate" aria-pressed=${node === chosen} @click=${() => this.#give(i)}>
        <span>${t.node(i + 1)}</span>${miniature(host, { ...this.#session.game.view, tiles: node.tiles })}<span>g ${node.g}, h ${node.h}</span>
        ${chosen ? html`<strong>f ${count(node.f)}</strong>` : nothing}
      </button>`,
    );
    const parts: Parts = [t.open(expanded, weightedName(host)), html`<div class="row">${candidates}</div>`];
    if (!chosen) return parts;
    const rivals = open.filter((node) => node !== next && node.f === next.f);
    const rule = rivals.some(({ h }) => h === next.h) ? "age" : rivals.length > 0 ? "h" : "f";
    const why = `${t.because[rule](count(next.f))} ${chosen.f > next.f ? t.chosen(count(chosen.f)) : ""}`;
    parts[2] = [
      this.#verdict(chosen === next, t.node(open.indexOf(next) + 1).toLowerCase()),
      html`<p>${why}</p>`,
    ];
    return parts;
  }

  #puzzle({ moves }: Of<"solve">): Parts {
    const { lab, common, taquin } = this.#host.t;
    const session = this.#session;
    const { g, view, goal } = session.game;
    const controls = html`<div class="row">
      ${button(common.undo, () => session.undo(), { enabled: g > 0 })}
      ${button(common.reset, () => session.reset(), { enabled: g > 0 })}
    </div>`;
    const left = distanceOf(view.board, goal);
    const onTrack = left ? lab.exercise.onTrack(left) : `${taquin.finished(g)} ${taquin.perfect}`;
    const feedback = g + left === moves ? onTrack : lab.exercise.astray(g, left, moves);
    return [lab.exercise.solve(moves), controls, g > 0 ? feedback : undefined];
  }
}
