import { html, nothing } from "lit";
import type { Problem } from "../engine/errors.ts";
import { readCount } from "../model/fields.ts";
import type { Change } from "../model/state.ts";
import { button, marked, type Outcome } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { noticeAt, problemView } from "../ui/problem.ts";
import type { Screen } from "../ui/screen.ts";

/** Seeds have at most 15 digits. */
const SEEDS = 1e15;

export interface Feedback {
  outcome: Outcome;
  verdict: string;
  why?: unknown;
}

/** One question, and how the reader's answer stands. */
export interface Sheet {
  picture: unknown;
  prompt: unknown;
  controls: unknown;
  feedback: Feedback | undefined;
  /** For an answer made of moves: those that count, and why a link's next one does not. */
  moves?: readonly string[];
  problem?: Problem | undefined;
  /** What Try again does, if it is not to take back the last move. */
  back?: Change | undefined;
}

interface Setting {
  /** The choices that come before the seed. */
  choices?: unknown;
  /** The seed in force without the attribute, and the name of the button that takes the next. */
  usualSeed: number | null;
  another: string;
}

export function exerciseView(figure: Figure, { choices, usualSeed, another }: Setting, sheet: Sheet): Screen {
  const t = figure.t.common.exercise;
  const { feedback, moves, back } = sheet;
  const seed = figure.state.seed ?? usualSeed;
  const type = ({ target }: Event) => {
    const text = (target as HTMLInputElement).value.trim();
    figure.act(() => ({ seed: text ? readCount(text, "seed") : null }), "exercise");
  };
  const takeBack = () => figure.act(back ?? { answer: moves?.slice(0, -1).join(" ") ?? "" });
  const result = html`<div class="stack exercise">
    ${sheet.prompt}
    <div class="row">${moves && button(t.back, takeBack, { enabled: moves.length > 0 })} ${sheet.controls}</div>
    ${problemView(figure, sheet.problem)} ${noticeAt(figure, "exercise")}
    <div class=${feedback ? "feedback status" : nothing} data-state=${feedback?.outcome ?? nothing} role="status">${
      feedback && html`<strong>${marked(feedback.outcome, feedback.verdict)}</strong>${feedback.why}`
    }</div>
  </div>`;
  const content = html`<div class="row">
      ${choices}
      <label class="row note">${t.seed} <input class="short" type="text" inputmode="numeric" .value=${String(seed ?? "")} @change=${type} /></label>
      ${button(another, () => figure.act({ seed: ((seed ?? 0) + 1) % SEEDS }))}
    </div>
    ${sheet.picture}`;
  return { picture: { title: figure.t.common.board, content }, result, undo: moves && takeBack };
}
