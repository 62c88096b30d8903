import { html, nothing } from "lit";
import type { ThreatCounts, ThreatEvent, ThreatReport, ThreatStep } from "#core";
import { codeView, stepperTransport } from "../../figure/stepper.ts";
import { positionOf } from "../../model/line.ts";
import { isWorkbench } from "../../model/modes.ts";
import { type Stepper, stepperOf } from "../../model/stepper.ts";
import { TreeViewer } from "../../tree/viewer.ts";
import { facts, scroll, table } from "../../ui/controls.ts";
import type { Screen } from "../../ui/screen.ts";
import { PASS, snapshotsOf } from "../model/game.ts";
import { type Stage, stagesOf } from "../model/search-tree.ts";
import { RECORDED, readLimits, steppedSearchOf } from "../model/searches.ts";
import { sceneAt } from "../scene.ts";
import { boardOf, hindrance, type Skin, sidesAt, type Threats } from "../skin.ts";
import { progress, verdict } from "../verdict.ts";

const COUNTS = ["attacks", "defences", "cuts", "hits"] as const;

/** The events that each line of the pseudocode makes. */
const LINES: ThreatEvent["kind"][][] = [
  ["widened", "deepened", "narrowed"],
  [],
  ["cut", "bounded", "too-deep", "repeated", "remembered"],
  ["tried"],
  ["finished"],
  ["passed"],
  ["checked"],
  ["defended"],
  ["answered"],
  ["proved"],
  ["exhausted"],
];

type Sides = [attacker: string, defender: string];

/** Steps through the events of the real search, on a board of its own. */
export function stepper(figure: Threats, skin: Skin): Screen {
  const { t, state } = figure;
  const position = positionOf(skin.model, state);
  const sides = sidesAt(figure, skin, position);
  const traced = steppedSearchOf(skin.model, state);
  const current = traced && stepperOf(traced, state, figure.answers);
  const steps = current?.report?.trace?.steps ?? [];
  const step = current?.step ?? 0;
  const now = steps[step];
  const line = now ? lineAt(steps, step) : [];
  // A node that the reader picks in the tree is shown until the search moves on.
  const pick = figure.keep("picked node", () => ({ stage: undefined as Stage | undefined, index: 0 }));
  const stage = stagesOf(steps)[step];
  const picked = stage && pick.stage === stage ? pick.index : undefined;
  const shownLine = picked === undefined ? line : lineAt(steps, stage?.nodes[picked]?.made ?? step);
  const snapshots = snapshotsOf(
    skin.model,
    position,
    shownLine.slice(1).map((each) => moveOf(each) ?? PASS),
  );

  const said = now ? sentence(figure, now, line, sides) : "";
  // Given limits are a single order, whose iterations are its depths.
  const [label, kinds] = readLimits(state.limits).limits
    ? [t.common.playback.iteration, ["deepened", "narrowed"]]
    : [t.stepper.nextOrder, ["widened"]];
  const next = steps.findIndex(({ event }, i) => i > step && kinds.includes(event.kind));
  const picture = {
    title: t.common.board,
    content: html`<div class="fit">${boardOf(figure, skin, { id: "trace", snapshots })}</div>`,
  };
  if (!current?.report)
    return {
      picture,
      result: html`<p class="note">${hindrance(figure, skin) ?? t.threats.verdict.running}</p>`,
    };

  const leaps = [
    { label: t.stepper.over, to: now && endOfCheck(steps, step, line) },
    { label, to: next < 0 ? undefined : next },
  ];
  const { terms } = t.threats;
  const glossary = html`<div class="stack note"><p>${terms.threat}</p><p>${terms.order}</p><p>${terms.limits}</p><p>${terms.shortCuts}</p></div>`;
  const settings = {
    title: terms.glossary,
    content: isWorkbench(state)
      ? [html`<p class="title">${terms.glossary}</p>`, scroll(terms.glossary, glossary)]
      : html`<details class="fold"><summary>${terms.glossary}</summary>${glossary}</details>`,
  };
  const transport = stepperTransport(figure, current, {
    sentence: said,
    kind: now?.event.kind,
    leaps,
    ending: now ? "" : t.stepper.end,
  });
  if (!now)
    return {
      picture,
      settings,
      transport,
      result: scroll(terms.title, html`<div class="stack">${outcome(figure, current, sides)}</div>`),
    };
  const code = codeView(
    t.stepper.code,
    LINES.findIndex((kinds) => kinds.includes(now.event.kind)),
  );
  const details = [
    { title: t.stepper.algorithm, content: code },
    {
      title: t.stepper.line,
      content: [
        counts(figure, now.counts),
        scroll(t.stepper.line, lineTable(figure, shownLine, sides), "list"),
      ],
    },
  ];
  if (!isWorkbench(state) || figure.isSlide || !stage) return { picture, settings, details, transport };

  const choose = (index: number | null) => {
    Object.assign(pick, { stage: index === null ? undefined : stage, index });
    figure.requestUpdate();
  };
  const scene = sceneAt(figure, steps, step, { ...stage, current: picked ?? stage.current }, sides);
  const viewer = figure.keep("tree", () => new TreeViewer(figure, "follow"));
  const tree = { title: t.search.treeTitle, content: viewer.render(scene, t.stepper.legend, choose) };
  // Where there is room for only one picture, it is the board.
  return figure.palette.columns < 3
    ? { picture, settings, details: [tree, ...details], transport }
    : {
        picture: tree,
        settings: { ...settings, content: [picture.content, settings.content] },
        details,
        transport,
      };
}

const moveOf = ({ event }: ThreatStep) => ("played" in event ? event.played : undefined);

/** The steps that played the line on the board at a step: the search's start, then one for each ply. */
function lineAt(steps: ThreatStep[], step: number): ThreatStep[] {
  const line: ThreatStep[] = [];
  for (const each of steps.slice(0, step + 1)) {
    line.length = each.ply + 1;
    if (moveOf(each) || ["passed", "widened"].includes(each.event.kind)) line[each.ply] = each;
  }
  return line;
}

/** The step that ends the check of the threat just tried, or else of the innermost one that is being checked. */
function endOfCheck(steps: ThreatStep[], step: number, line: ThreatStep[]): number | undefined {
  const from =
    steps[step]?.event.kind === "tried" && steps[step + 1]?.event.kind === "passed"
      ? steps[step + 1]
      : line.findLast(({ event }) => event.kind === "passed");
  const end = from
    ? steps.findIndex(({ event, ply }, i) => i > step && event.kind === "checked" && ply === from.ply - 1)
    : -1;
  return end < 0 ? undefined : end;
}

/** The core drops a vector's last zeros. Here they stay, so that each entry is seen to run out. */
function vector({ limits }: ThreatStep, [root]: ThreatStep[]): string {
  const entries = (text = "") => text.split(",").length;
  return `(${limits}${",0".repeat(entries(root?.limits) - entries(limits))})`;
}

function sentence({ t }: Threats, now: ThreatStep, line: ThreatStep[], [attacker, defender]: Sides): string {
  const facts = {
    ...now.event,
    attacker,
    defender,
    move: moveOf(line.at(-1) ?? now) ?? "",
    limits: vector(now, line),
  };
  // TypeScript cannot tell that the kind which picks the function is also that of its argument.
  return (t.stepper.events[now.event.kind] as (facts: object) => string)(facts);
}

/** A saving that is switched off has nothing to count. */
function counts({ t, format, state }: Threats, counts: ThreatCounts) {
  const isOff = (name: string) =>
    state.without.includes(name === "cuts" ? "bound" : name === "hits" ? "table" : "");
  const rows = COUNTS.map(
    (name) => [t.stepper.counts[name], format.count(counts[name]), isOff(name)] as const,
  );
  return facts([[t.common.nodes, format.count(counts.nodes)], ...rows]);
}

function lineTable({ t: texts }: Threats, line: ThreatStep[], sides: Sides) {
  const t = texts.stepper;
  const { proof, settings } = texts.threats;
  const rows = line.map((each, ply) => [
    ply ? html`${sides[1 - (ply % 2)]} <strong>${moveOf(each) ?? proof.pass}</strong>` : t.start,
    each.event.kind === "tried"
      ? proof.order(each.event.order)
      : each.event.kind === "defended"
        ? t.defence
        : "",
    ply % 2 ? nothing : vector(each, line),
  ]);
  return table("line", [t.move, t.role], [settings.limits], rows);
}

function outcome(figure: Threats, { opening, whole, partial, last }: Stepper<ThreatReport>, sides: Sides) {
  const t = figure.t.stepper;
  const answer = partial ? whole : opening;
  const note = html`<p class="note">${t.recorded(figure.format.count(last))} ${answer ? nothing : t.rest}</p>`;
  if (!answer) return note;
  const trace = answer.report?.trace;
  return html`${verdict(figure, answer, sides)} ${trace ? counts(figure, trace.counts) : nothing} ${progress(figure, answer)}
    ${partial || last === RECORDED.trace ? note : nothing}`;
}
