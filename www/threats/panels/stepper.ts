import { html, nothing } from "lit";
import type { ThreatCounts, ThreatReport, ThreatStep } from "#core";
import { stepperControls } from "../../figure/stepper.ts";
import { positionOf } from "../../model/line.ts";
import { type Stepper, stepperOf } from "../../model/stepper.ts";
import { facts, table } from "../../ui/controls.ts";
import { PASS, scenesOf } from "../model/game.ts";
import { RECORDED, readLimits, tracedOf } from "../model/searches.ts";
import { boardOf, hindrance, type Skin, sidesAt, type Threats } from "../skin.ts";
import { progress, verdict } from "../verdict.ts";

const COUNTS = ["attacks", "defences", "cuts", "hits"] as const;

type Sides = [attacker: string, defender: string];

/** Steps through the events of the real search, on a board of its own. */
export function stepper(figure: Threats, skin: Skin) {
  const { t, state } = figure;
  const position = positionOf(skin.model, state);
  const sides = sidesAt(figure, skin, position);
  const traced = tracedOf(skin.model, state);
  const current = traced && stepperOf(traced, state, figure.answers);
  const steps = current?.report?.trace?.steps ?? [];
  const step = current?.step ?? 0;
  const now = steps[step];
  const line = now ? lineAt(steps, step) : [];
  const scenes = scenesOf(
    skin.model,
    position,
    line.slice(1).map((each) => moveOf(each) ?? PASS),
  );

  const said = now ? sentence(figure, now, line, sides) : "";
  // Given limits are a single order, whose iterations are its depths.
  const [label, kinds] = readLimits(state.limits).limits
    ? [t.common.playback.iteration, ["deepened", "narrowed"]]
    : [t.stepper.nextOrder, ["widened"]];
  const next = steps.findIndex(({ event }, i) => i > step && kinds.includes(event.kind));
  const workings = (current: Stepper<ThreatReport>) => [
    stepperControls(figure, current, said, { label, to: next < 0 ? undefined : next }),
    now
      ? html`<p class="sentence" data-kind=${now.event.kind}>${said}</p> ${counts(figure, now.counts)} ${lineTable(figure, line, sides)}`
      : outcome(figure, current, sides),
  ];
  return html`<div class="spread figure study">
    <div class="stack">${boardOf(figure, skin, { id: "trace", scenes })}</div>
    <div class="stack">
      ${current?.report ? workings(current) : html`<p class="note">${hindrance(figure, skin) ?? t.threats.verdict.running}</p>`}
    </div>
  </div>`;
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

function counts({ t, format }: Threats, counts: ThreatCounts) {
  return facts([
    [t.common.nodes, format.count(counts.nodes)],
    ...COUNTS.map((name) => [t.stepper.counts[name], format.count(counts[name])] as const),
  ]);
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
  return table("line", [t.line, t.role], [settings.limits], rows);
}

function outcome(
  figure: Threats,
  { opening, whole, partial, last }: Stepper<ThreatReport>,
  [attacker]: Sides,
) {
  const t = figure.t.stepper;
  const answer = partial ? whole : opening;
  const note = html`<p class="note">${t.recorded(figure.format.count(last))} ${answer ? nothing : t.rest}</p>`;
  if (!answer) return note;
  const trace = answer.report?.trace;
  return html`${verdict(figure, answer, attacker)} ${trace ? counts(figure, trace.counts) : nothing} ${progress(figure, answer)}
    ${partial || last === RECORDED.trace ? note : nothing}`;
}
