import { html, nothing } from "lit";
import type { ThreatCounts, ThreatEvent } from "#core";
import { overshoot } from "../ui/attributes.ts";
import { button, facts } from "../ui/controls.ts";
import { Playback, type Track } from "../ui/playback.ts";
import { problemView } from "../ui/problem.ts";
import { advance, obstacle, PASS, type Scene, type View } from "./game.ts";
import type { Question } from "./search.ts";
import { Study } from "./study.ts";
import { heads, progress, verdict } from "./verdict.ts";

/** The search is recorded until it has made so many events or nodes. After that it is only counted. */
const RECORDED = { trace: 4000, maxNodes: 20_000 };
const COUNTS = ["nodes", "attacks", "defences", "cuts", "hits"] as const;

/** The events that played the line on the board at a step: the search's start, then one for each ply. */
function lineAt(events: ThreatEvent[], step: number): ThreatEvent[] {
  const line: ThreatEvent[] = [];
  for (const event of events.slice(0, step + 1)) {
    line.length = event.ply + 1;
    if (event.move || event.kind === "passed" || event.kind === "widened") line[event.ply] = event;
  }
  return line;
}

/** Steps through the events of the real search. One step beyond the last of them is the outcome. */
export class Stepper<V extends View> extends Study<V> implements Track {
  readonly #playback = new Playback(this.host, this);
  readonly #scenes = new WeakMap<ThreatEvent, Scene<V>>();
  #events: ThreatEvent[] = [];
  #question: Question | undefined;
  /** Whether `search` holds the whole search, and not just the recorded part. */
  #whole = false;
  /** The step last shown, to tell whether the page has chosen another along with a new position. */
  #shown: number | null | undefined;

  get title(): string {
    return this.host.t.stepper.title;
  }

  get length(): number {
    return this.#events.length;
  }

  get position(): number {
    return Math.max(0, Math.min(Math.floor(Number(this.host.step)) || 0, this.length));
  }

  /** Given limits are a single order, whose iterations are its depths. */
  get iterationLabel(): string | undefined {
    return this.#question?.limits ? undefined : this.host.t.stepper.nextOrder;
  }

  seek(step: number): void {
    this.host.step = step;
    if (!this.#playback.playing && step < this.length)
      this.host.announce(this.#sentence(lineAt(this.#events, step)));
  }

  nextIteration(): number | undefined {
    const kinds = this.#question?.limits ? ["deepened", "scouted"] : ["widened"];
    const next = this.#events.findIndex(({ kind }, i) => i > this.position && kinds.includes(kind));
    return next < 0 ? undefined : next;
  }

  finish(): void {
    const { search } = this;
    this.seek(this.length);
    if (!this.#question || search.running || (this.#whole && search.report?.verdict !== "stopped")) return;
    this.#whole = true;
    search.ask(this.session.start, { ...this.#question, trace: 0 }, () =>
      this.host.announce(this.host.t.stepper.done),
    );
  }

  override close(): void {
    this.#playback.pause();
    super.close();
  }

  protected start(view: V, question: Question): void {
    const { host, search, session } = this;
    if (this.length > 0 && host.step === this.#shown) host.step = null;
    this.#playback.pause();
    this.#events = [];
    this.#question = question;
    if (obstacle(host.t, session.game, view)) return;
    const maxNodes = Math.min(question.maxNodes ?? Infinity, RECORDED.maxNodes);
    search.ask(view, { ...question, ...RECORDED, maxNodes }, ({ trace, stop }) => {
      this.#events = trace?.events ?? [];
      this.#whole = stop !== "nodes" || maxNodes === question.maxNodes;
    });
  }

  protected renderStudy() {
    const { host, session, position } = this;
    const event = this.#events[position];
    const line = event ? lineAt(this.#events, position) : [];
    this.#shown = host.step;
    this.#follow(line);
    const waiting = obstacle(host.t, session.game, session.start) ?? host.t.threats.verdict.running;
    const words = event
      ? html`<p class="sentence" data-kind=${event.kind}>${this.#sentence(line)}</p>
          ${this.#counts(event)} ${this.#table(line)}`
      : this.#outcome();
    return html`<div class="spread figure study">
      <div class="stack">${this.board()}</div>
      <div class="stack">
        ${this.length > 0 ? problemView(host.t, overshoot(host.step ?? 0, this.length)) : nothing}
        ${this.length > 0 ? html`${this.#playback.render()} ${words}` : html`<p class="note">${waiting}</p>`}
      </div>
    </div>`;
  }

  #follow(line: ThreatEvent[]): void {
    const { session } = this;
    let scene: Scene<V> = session.start;
    session.line = [scene];
    for (const event of line.slice(1)) {
      scene = this.#scenes.get(event) ?? advance(session.game, scene, event.move || PASS);
      this.#scenes.set(event, scene);
      session.line.push(scene);
    }
    session.ply = session.line.length - 1;
  }

  get #sides(): [string, string] {
    return this.session.game.sides(this.host.t, this.session.start);
  }

  /** The core drops a vector's last zeros. Here they stay, so that each entry is seen to run out. */
  #vector({ limits }: ThreatEvent, [root]: ThreatEvent[]): string {
    return `(${limits}${",0".repeat((root?.value ?? 0) + 1 - limits.split(",").length)})`;
  }

  #sentence(line: ThreatEvent[]): string {
    const event = this.#events[this.position] as ThreatEvent;
    const [attacker, defender] = this.#sides;
    const { kind, value } = event;
    const move = line.at(-1)?.move ?? "";
    return this.host.t.stepper.events[kind]({
      attacker,
      defender,
      value,
      move,
      limits: this.#vector(event, line),
    });
  }

  #counts({ counts }: { counts: ThreatCounts }) {
    const { t, format } = this.host;
    return facts(
      COUNTS.map((name) => [
        name === "nodes" ? t.common.nodes : t.stepper.counts[name],
        format.count(counts[name]),
      ]),
    );
  }

  #table(line: ThreatEvent[]) {
    const t = this.host.t.stepper;
    const { proof, settings } = this.host.t.threats;
    const rows = line.map((event, ply) => {
      const { move, kind, value } = event;
      const role = kind === "tried" ? proof.order(value) : kind === "defended" ? t.defence : "";
      return html`<tr>
        <th scope="row">${ply ? html`${this.#sides[1 - (ply % 2)]} <strong>${move || proof.pass}</strong>` : t.start}</th>
        <td>${role}</td>
        <td class="number">${ply % 2 ? nothing : this.#vector(event, line)}</td>
      </tr>`;
    });
    return html`<table class="line">
      <thead>${heads([t.line, t.role], [settings.limits])}</thead>
      <tbody>${rows}</tbody>
    </table>`;
  }

  #outcome() {
    const { host, search } = this;
    const trace = search.report?.trace;
    const t = host.t.stepper;
    const note = html`<p class="note">${t.recorded(host.format.count(this.length))} ${this.#whole ? nothing : t.rest}</p>`;
    if (!this.#whole) return note;
    const partial = this.length === RECORDED.trace || (trace?.counts.nodes ?? 0) > RECORDED.maxNodes;
    const run = { search, sides: this.#sides };
    return html`${verdict(host, run)} ${search.running ? button(host.t.common.stop, () => search.stop()) : nothing}
      ${trace ? this.#counts(trace) : nothing} ${progress(host, run)} ${partial ? note : nothing}`;
  }
}
