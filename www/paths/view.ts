// The search view: a textbook search of any game, step by step and then at full speed.

import { html, nothing } from "lit";
import { stepperTransport } from "../figure/stepper.ts";
import type { Answer } from "../model/answers.ts";
import { isWorkbench } from "../model/modes.ts";
import { TreeViewer } from "../tree/viewer.ts";
import { button, facts, field, legend } from "../ui/controls.ts";
import type { Card, Screen } from "../ui/screen.ts";
import { autoplay } from "../ui/transport.ts";
import type { Moment, PathFigure, PathReport, PathSearch } from "./game.ts";
import { handTrace } from "./hand-trace.ts";
import { isOwnShown, SEARCH } from "./model/own.ts";
import { deepens, PATH, takesWeight, usesH } from "./model/state.ts";
import { ancestry, type Node } from "./model/tree.ts";
import { ownSearchView } from "./own-view.ts";
import { sceneAt } from "./scene.ts";
import { algorithmChoices, weightField } from "./settings.ts";
import { summary } from "./summary.ts";
import { nodeLists, pseudocode, sentence } from "./workings.ts";

const MOVE_MS = 600;

/** What the game adds to the view's own settings, as rows of a `.fields` grid. */
interface Settings {
  heuristic: unknown;
  conventions: unknown;
  /** Any other rows, and what goes under them. */
  rows?: unknown;
  remarks?: unknown;
  /** Those of the rows that also apply to the reader's own search. */
  ownRows?: unknown;
  /** Sentences that state the conventions in force. */
  note: string;
}

export function searchView(figure: PathFigure, search: PathSearch, settings: Settings): Screen {
  const { t, state, format } = figure;
  if (isOwnShown(state)) {
    const content = html`<div class="fields">${algorithmField(figure)} ${usesH(state.ownAlgorithm) ? settings.heuristic : nothing} ${settings.ownRows}</div>
      <p class="note">${t.own.note}</p>`;
    return ownSearchView(figure, search, { title: t.common.settings, content });
  }
  const { stepper, look } = search;
  const { report, step, last, partial, whole } = stepper;
  const recording = report?.recording;
  const tree = figure.keep("tree", () => new TreeViewer(figure, "follow"));
  const pick = (index: number | null) =>
    figure.act({ picked: index === null ? null : (recording?.steps[step]?.root ?? 0) + index });
  const treeCard = (picked: number | null) => ({
    title: t.search.treeTitle,
    content: tree.render(
      recording ? sceneAt(figure, recording, step, look, picked) : undefined,
      t.search.legend,
      pick,
    ),
  });
  if (!report || !recording) {
    const transport = stepperTransport(figure, stepper, { sentence: search.waiting || t.search.searching });
    const picture = search.isBoardLarge ? largeBoard(figure, search, []) : treeCard(null);
    return { picture, settings: settingsCard(figure, search, settings, nothing), transport };
  }

  const restart = deepens(state.algorithm)
    ? recording.steps.findIndex(({ kind }, i) => i > step && kind === "restarted")
    : -1;
  const leaps = deepens(state.algorithm)
    ? [{ label: t.common.playback.iteration, to: restart < 0 ? undefined : restart }]
    : [];
  const current =
    recording.nodes[state.picked ?? -1] ?? (recording.nodes[recording.steps[step]?.node ?? 0] as Node);
  const path = ancestry(recording, current).reverse();

  if (whole?.report) {
    const ending = whole.running ? t.search.running : search.outcome(whole.report);
    const solution = search.solution(whole.report);
    const board = boardCard(
      figure,
      search,
      solution ?? [path[0]?.state ?? ""],
      solution && t.search.playSolution,
    );
    const { title, content } = summary(figure, whole.report);
    return {
      picture: search.isBoardLarge
        ? largeBoard(
            figure,
            search,
            solution?.slice(0, (state.pathPly ?? Infinity) + 1) ?? [],
            totals(figure, whole, whole.report),
          )
        : { title, content: [content, totals(figure, whole, whole.report)] },
      settings: settingsCard(figure, search, settings, board),
      transport: stepperTransport(figure, stepper, { leaps, ending }),
    };
  }

  const ending =
    step < last
      ? ""
      : partial
        ? t.search.partial(format.count(report.search.generated))
        : search.outcome(report);
  const shown = path[state.pathPly ?? -1] ?? current;
  const isSolution = recording.steps[step]?.kind === "solved" && state.picked === null;
  const playLabel = isSolution
    ? t.search.playSolution
    : state.picked === null
      ? undefined
      : t.search.playPath;
  const states = path.map((node) => node.state);
  const board = boardCard(figure, search, states, playLabel, path, { recording, step });
  const picture = search.isBoardLarge
    ? largeBoard(
        figure,
        search,
        states.slice(0, shown.depth + 1),
        legend({ open: t.search.legend.open, closed: t.search.legend.closed, line: t.search.legend.line }),
        { recording, step },
      )
    : treeCard(shown === current ? state.picked : recording.nodes.indexOf(shown));
  // Once the search has ended, its counts can be seen in place of its tree.
  const counts = step === last ? summary(figure, report) : undefined;
  const view = figure.keep("summary", () => ({ of: undefined as PathReport | undefined }));
  const isCounts = counts && view.of === report;
  const toggle = () => {
    view.of = isCounts ? undefined : report;
    figure.requestUpdate();
  };
  const toggleButton = counts && button(isCounts ? picture.title : counts.title, toggle, { kind: "quiet" });
  return {
    picture: isCounts ? counts : picture,
    details: [pseudocode(figure, search, recording, step), nodeLists(figure, search, recording, step)],
    settings: settingsCard(figure, search, settings, board),
    transport: stepperTransport(figure, stepper, {
      sentence: sentence(figure, search, recording, step),
      kind: recording.steps[step]?.kind,
      leaps,
      ending,
      extra: toggleButton,
    }),
  };
}

/** A search view with only its picture and its transport bar. */
export const stepsAlone = ({ picture, transport }: Screen): Screen => ({ picture, transport });

/** The whole tree of a search, with nothing to set. `heuristic` is the name of its h. */
export function treeAlone(figure: PathFigure, { stepper, look }: PathSearch, heuristic: string): Card {
  const { t, format, state } = figure;
  const { report, last, partial } = stepper;
  const nodes = report?.search.generated ?? 0;
  const algorithm = t.search.algorithms[state.algorithm];
  const name = usesH(state.algorithm) ? t.search.withHeuristic(algorithm, heuristic) : algorithm;
  const caption =
    report && (partial ? t.search.treeSoFar : t.search.treeOf)(name, nodes, format.count(nodes));
  figure.sheet?.say(caption ?? "");
  // Alone, the tree is there to show its size. Beside a board, it is there to be read.
  const aim = state.panels.length > 1 ? "readable" : "whole";
  const tree = figure
    .keep(`${aim} tree`, () => new TreeViewer(figure, aim))
    .render(report?.recording ? sceneAt(figure, report.recording, last, look) : undefined, t.search.legend);
  return {
    title: t.search.treeTitle,
    content: html`<p class="note overview">${caption ?? t.search.searching}</p>${tree}`,
  };
}

function largeBoard(
  { t }: PathFigure,
  { board }: PathSearch,
  path: readonly string[],
  below?: unknown,
  moment?: Moment,
): Card {
  return {
    title: t.search.mapTitle,
    content: html`<div class="fit whole">${board(path, moment)}</div>${below}`,
  };
}

/** The state at the end of a path, or part of the way along it while it plays. `nodes` are the path's, if it has them. */
function boardCard(
  figure: PathFigure,
  { look, board, isBoardLarge }: PathSearch,
  states: readonly string[],
  playLabel?: string,
  nodes: Node[] = [],
  moment?: Moment,
) {
  const { t, state, format } = figure;
  const length = states.length - 1;
  const position = Math.min(state.pathPly ?? length, length);
  autoplay(figure, { name: PATH, length, position, pace: MOVE_MS, seek: (pathPly) => ({ pathPly }) });
  const node = nodes[position];
  const term = (name: string, value: number) => html`<i>${name}</i> ${format.count(value)}`;
  const [plus, equals] = takesWeight(state.algorithm) && state.weight === 1 ? [" + ", " = "] : [", ", ", "];
  const moves = nodes.slice(1).map((each, i) => look.edge(each, nodes[i] as Node));
  return html`${isBoardLarge ? nothing : html`<div class="fit">${board(states.slice(0, position + 1), moment)}</div>`}
    <div class="sum">
      ${node && html`<p class="title">${t.search.nodeNumber(look.name?.(node) ?? String(node.number))}</p><p>${term("g", node.g)}${plus}${term("h", node.h)}${equals}<strong>${term("f", node.f)}</strong></p>`}
      ${playLabel && moves.length > 0 && !look.name ? html`<p class="note">${t.search.moves(moves)}</p>` : nothing}
      ${playLabel && length > 0 ? button(playLabel, () => figure.act({ pathPly: 0, playing: PATH })) : nothing}
    </div>`;
}

function algorithmField(figure: PathFigure) {
  const { t, state } = figure;
  const current = isOwnShown(state) ? SEARCH : state.algorithm;
  return field(t.search.algorithm, algorithmChoices(figure), current, (choice) =>
    figure.act(choice === SEARCH ? { isOwnChosen: true } : { algorithm: choice, isOwnChosen: false }),
  );
}

function settingsCard(
  figure: PathFigure,
  search: PathSearch,
  { heuristic, conventions, rows, remarks, note }: Settings,
  board: unknown,
): Card {
  const { state } = figure;
  const t = figure.t.search;
  const { algorithm } = state;
  // On the workbench, hand traces are under Practise, unless a link has brought one.
  const hasTrace = !isWorkbench(state) || state.trace !== "";
  const content = html`${board}
    <div class="fields">
      ${algorithmField(figure)}
      ${usesH(algorithm) ? heuristic : nothing} ${rows}
    </div>
    ${remarks}
    <div>
      <details class="fold">
        <summary>${t.conventions.title}${takesWeight(algorithm) && state.weight !== 1 ? ` (${t.weight} ${figure.format.count(state.weight)})` : ""}</summary>
        <div class="fields">${takesWeight(algorithm) ? weightField(figure) : nothing} ${conventions}</div>
        <p class="note">${note} ${t.rules.counts}</p>
      </details>
      ${hasTrace ? html`<details class="fold" ?open=${state.trace !== ""}><summary>${figure.t.homework.trace.title}</summary>${handTrace(figure, search)}</details>` : nothing}
    </div>`;
  return { title: search.isBoardLarge ? figure.t.common.settings : t.settings, content };
}

function totals({ t, format }: PathFigure, { elapsed }: Answer, { search }: PathReport) {
  return facts([
    [t.common.nodes, format.count(search.generated)],
    [t.search.expanded, format.count(search.expanded)],
    [t.search.maxDepth, format.count(search.maxDepth)],
    [t.common.time, format.seconds(elapsed)],
  ]);
}
