// The part of a lab that every game shares: the editor, Run and Stop, and what went wrong.
import { html, nothing } from "lit";
import type { Problem } from "../engine/errors.ts";
import type { Program } from "../engine/jobs.ts";
import { FIRST_LAB, LAB, type LabKeys, run, type } from "../model/lab.ts";
import type { Change, State } from "../model/state.ts";
import { keepProgram, keptProgram } from "../share/programs.ts";
import { button, scroll, select } from "../ui/controls.ts";
import type { Figure } from "../ui/host.ts";
import { noticeAt, problemView } from "../ui/problem.ts";
import type { Screen } from "../ui/screen.ts";
import { transport } from "../ui/transport.ts";
import { codeBox } from "./code.ts";

/** A program to start from, and any setting that goes with it. */
export type Starter<S extends State = State> = readonly [title: string, code: string, settings?: Change<S>];

/** What has come of running the code. */
export interface Findings {
  running: boolean;
  /** The `purpose` of the jobs that Stop ends, if it is not the usual one. */
  purpose?: string;
  problem?: Problem | undefined;
  verdict: unknown;
  /** The line of the code that the verdict blames, if it blames one. */
  line?: number | undefined;
  /** The bar that plays what the lab has found: see `labTransport`. */
  transport?: unknown;
}

interface Parts<S extends State> extends Findings, Pick<Program, "name" | "option"> {
  keys?: LabKeys;
  task: unknown;
  starters: readonly Starter<S>[];
  /** Whether the code works in other games too, whose labs then offer it. */
  isPortable?: boolean;
  /** Other ways to hand in work, under the editor. */
  footer?: unknown;
  /** False if the verdict is on something other than the code, such as a file. */
  isOfCode?: boolean;
}

export function labView<S extends State>(figure: Figure<S>, parts: Parts<S>): Screen {
  const { name, option, task, running, problem, verdict, keys = FIRST_LAB, isOfCode = true } = parts;
  const { state } = figure;
  const t = figure.t.lab;
  const [code, written, ran] = [state[keys.code], state[keys.written], state[keys.ran]];
  const own = written.map((version, i): Starter<S> => [t.version(i + 1), version]);
  const carried = parts.isPortable && !figure.sheet ? keptProgram(name) : undefined;
  const isNew = carried && ![...parts.starters, ...own].some(([, other]) => other === carried);
  const versions: Starter<S>[] = [
    ...parts.starters,
    ...(isNew ? [[t.carried, carried] as const] : []),
    ...own,
  ];
  const source = code ?? versions[0]?.[1] ?? "";
  const chosen = versions.findLastIndex(([, version]) => version === source);
  const titles = versions.map(([title], i) => [i, title] as const);
  // Code that came with the page, a link or another figure is not among the versions, and must not be lost.
  const kept =
    code && (chosen < 0 || (isNew && code === carried)) ? { [keys.written]: [...written, code] } : {};
  const choose = (i: number) =>
    figure.act({ ...versions[i]?.[2], ...kept, [keys.code]: versions[i]?.[1] ?? source });
  const start = () => {
    if (parts.isPortable && written.includes(source)) keepProgram(name, source);
    figure.act((now) => run(figure.model, now, keys, { source, name, option }));
  };
  const isStale = isOfCode && ran !== null && ran.source !== source;
  // An error in a file has a line too, which its own message names.
  const line = isOfCode && typeof problem?.detail?.line === "number" ? problem.detail.line : parts.line;
  const edit = (typed: string) => figure.act((now) => type(now, keys, typed));
  const content = html`${task}
    <div class="scroll" tabindex="-1">${codeBox(figure, { source, faulty: isStale ? undefined : line, edit, run: start })}</div>
    <div class="row">
      ${button(t.run, start, { kind: "primary" })}
      ${button(figure.t.common.stop, () => figure.answers.halt(parts.purpose ?? LAB), { enabled: running })}
      ${select(t.starter, chosen < 0 ? [[-1, t.given], ...titles] : titles, chosen, choose)}
    </div>
    ${parts.footer}`;
  const faultyLine =
    line &&
    html`<p>${t.line(line)} <code>${ran?.source.split("\n")[line - 1]?.trim().slice(0, 200)}</code></p>`;
  const findings = html`<div class="stack lab">
    ${isStale ? html`<p class="note"><strong>${t.stale}</strong></p>` : nothing}
    ${problem ? problemView(figure, problem, faultyLine) : faultyLine} ${noticeAt(figure, "lab")}
    ${ran || !isOfCode ? verdict : html`<p class="note">${t.notRun}</p>`}
  </div>`;
  return {
    picture: { title: t.codeTitle, content },
    result: scroll(t.verdict, findings),
    resultTab: { title: t.verdict, version: isOfCode ? ran?.press : state.presses },
    transport: parts.transport,
    wide: true,
  };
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
