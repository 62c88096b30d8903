// The part of a lab that every game shares: the editor, Run and Stop, and what went wrong.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Problem } from "../engine/errors.ts";
import type { Program } from "../engine/jobs.ts";
import { LAB, run, type } from "../model/lab.ts";
import { button, scroll, select } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { consume } from "../ui/keys.ts";
import { noticeAt, problemView } from "../ui/problem.ts";
import type { Screen } from "../ui/screen.ts";
import { transport } from "../ui/transport.ts";

const LEAST_LINES = 6;

interface Parts extends Pick<Program, "name" | "option"> {
  task: unknown;
  starters: readonly (readonly [title: string, code: string])[];
  running: boolean;
  problem: Problem | undefined;
  verdict: unknown;
  /** The bar that plays what the lab has found: see `labTransport`. */
  transport?: unknown;
  /** Other ways to hand in work, under the editor. */
  footer?: unknown;
  /** False if the verdict is on something other than the code, such as a file. */
  isOfCode?: boolean;
}

export function labView(figure: Figure, parts: Parts): Screen {
  const { name, option, task, starters, running, problem, verdict, isOfCode = true } = parts;
  const { state } = figure;
  const t = figure.t.lab;
  const source = state.code ?? starters[0]?.[1] ?? "";
  const versions = [...starters, ...state.written.map((code, i) => [t.version(i + 1), code] as const)];
  const chosen = versions.findLastIndex(([, code]) => code === source);
  const titles = versions.map(([title], i) => [i, title] as const);
  const choose = (i: number) => figure.act({ code: versions[i]?.[1] ?? source, ...keeping(figure, chosen) });
  const start = () =>
    figure.act((now) => ({ ...figure.model.labDefaults, ...run(now, { source, name, option }) }));
  const isStale = isOfCode && state.ran !== null && state.ran.source !== source;
  const line = typeof problem?.detail?.line === "number" ? problem.detail.line : undefined;
  const content = html`${task}
    <div class="scroll" tabindex="-1">${editor(figure, source, isStale ? undefined : line, start)}</div>
    <div class="row">
      ${button(t.run, start, { kind: "primary" })}
      ${button(figure.t.common.stop, () => figure.answers.halt(LAB), { enabled: running })}
      ${select(t.starter, chosen < 0 ? [[-1, t.given], ...titles] : titles, chosen, choose)}
    </div>
    ${parts.footer}`;
  const faultyLine =
    line &&
    html`<p>${t.line(line)} <code>${state.ran?.source.split("\n")[line - 1]?.trim().slice(0, 200)}</code></p>`;
  const findings = html`<div class="stack lab">
    ${isStale ? html`<p class="note"><strong>${t.stale}</strong></p>` : nothing}
    ${problemView(figure, problem, faultyLine)} ${noticeAt(figure, "lab")}
    ${state.ran || !isOfCode ? verdict : html`<p class="note">${t.notRun}</p>`}
  </div>`;
  return {
    picture: { title: t.codeTitle, content },
    result: scroll(t.verdict, findings),
    transport: parts.transport,
    wide: true,
  };
}

/** Code that came with the page or a link is in no list yet, and choosing another must not lose it. */
function keeping({ state: { code, written } }: Figure, chosen: number) {
  return chosen < 0 && code ? { written: [...written, code] } : {};
}

/** It grows with its text, so that the numbers never need scrolling. Tab is left to move the focus. */
function editor(figure: Figure, source: string, faulty: number | undefined, start: () => void) {
  const lines = Math.max(source.split("\n").length, LEAST_LINES);
  const press = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.ctrlKey || event.metaKey) {
      consume(event);
      return start();
    }
    const { value, selectionStart } = event.target as HTMLTextAreaElement;
    const above = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
    const indent = (/^\s*/.exec(above)?.[0] ?? "") + (above.trimEnd().endsWith("{") ? "  " : "");
    // It is deprecated, but nothing else inserts text and keeps the field's own Undo.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  };
  const number = (_: unknown, i: number) =>
    html`<li class=${i + 1 === faulty ? "faulty" : nothing}>${i + 1}</li>`;
  return html`<div class="program">
    <ol aria-hidden="true">${Array.from({ length: lines }, number)}</ol>
    <textarea
      rows=${lines + 1}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocorrect="off"
      aria-label=${figure.t.lab.code}
      .value=${live(source)}
      @keydown=${press}
      @input=${({ target }: Event) => figure.act((state) => type(state, (target as HTMLTextAreaElement).value))}
    ></textarea>
  </div>`;
}

/** The bar that plays a line of so many moves that the lab has found. */
export function labTransport(figure: Figure, sentence: string, length: number, pace: number) {
  const position = Math.min(figure.state.labStep ?? 0, length);
  const track = {
    name: LAB,
    length,
    position,
    pace,
    ofMoves: true,
    seek: (labStep: number) => ({ labStep }),
  };
  return transport(figure, html`<p class="sentence">${sentence}</p>`, track);
}
