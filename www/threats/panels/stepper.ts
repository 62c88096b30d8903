import { html, nothing } from "lit";
import type { ThreatCounts, ThreatEvent, ThreatReport } from "#core";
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
  const events = current?.report?.trace?.events ?? [];
  const step = current?.step ?? 0;
  const event = events[step];
  const line = event ? lineAt(events, step) : [];
  const scenes = scenesOf(
    skin.model,
    position,
    line.slice(1).map(({ move }) => move || PASS),
  );

  const said = event ? sentence(figure, event, line, sides) : "";
  // Given limits are a single order, whose iterations are its depths.
  const [label, kinds] = readLimits(state.limits).limits
    ? [t.common.playback.iteration, ["deepened", "scouted"]]
    : [t.stepper.nextOrder, ["widened"]];
  const next = events.findIndex(({ kind }, i) => i > step && kinds.includes(kind));
  const workings = (current: Stepper<ThreatReport>) => [
    stepperControls(figure, current, said, { label, to: next < 0 ? undefined : next }),
    event
      ? html`<p class="sentence" data-kind=${event.kind}>${said}</p> ${counts(figure, event.counts)} ${lineTable(figure, line, sides)}`
      : outcome(figure, current, sides),
  ];
  return html`<div class="spread figure study">
    <div class="stack">${boardOf(figure, skin, { id: "trace", scenes })}</div>
    <div class="stack">
      ${current?.report ? workings(current) : html`<p class="note">${hindrance(figure, skin) ?? t.threats.verdict.running}</p>`}
    </div>
  </div>`;
}

/** The events that played the line on the board at a step: the search's start, then one for each ply. */
function lineAt(events: ThreatEvent[], step: number): ThreatEvent[] {
  const line: ThreatEvent[] = [];
  for (const event of events.slice(0, step + 1)) {
    line.length = event.ply + 1;
    if (event.move || event.kind === "passed" || event.kind === "widened") line[event.ply] = event;
  }
  return line;
}

/** The core drops a vector's last zeros. Here they stay, so that each entry is seen to run out. */
function vector({ limits }: ThreatEvent, [root]: ThreatEvent[]): string {
  return `(${limits}${",0".repeat((root?.value ?? 0) + 1 - limits.split(",").length)})`;
}

function sentence(
  { t }: Threats,
  event: ThreatEvent,
  line: ThreatEvent[],
  [attacker, defender]: Sides,
): string {
  const { kind, value } = event;
  return t.stepper.events[kind]({
    attacker,
    defender,
    value,
    move: line.at(-1)?.move ?? "",
    limits: vector(event, line),
  });
}

function counts({ t, format }: Threats, counts: ThreatCounts) {
  return facts([
    [t.common.nodes, format.count(counts.nodes)],
    ...COUNTS.map((name) => [t.stepper.counts[name], format.count(counts[name])] as const),
  ]);
}

function lineTable({ t: texts }: Threats, line: ThreatEvent[], sides: Sides) {
  const t = texts.stepper;
  const { proof, settings } = texts.threats;
  const rows = line.map((event, ply) => [
    ply ? html`${sides[1 - (ply % 2)]} <strong>${event.move || proof.pass}</strong>` : t.start,
    event.kind === "tried" ? proof.order(event.value) : event.kind === "defended" ? t.defence : "",
    ply % 2 ? nothing : vector(event, line),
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
