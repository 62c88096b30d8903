import { html, nothing } from "lit";
import { button, facts, select } from "../../ui/controls.ts";
import type { Panel } from "../../ui/panels.ts";
import { weightChoices } from "../lab.ts";
import type { Session } from "../session.ts";
import { including } from "../settings.ts";
import { type SearchHost, Stepper } from "./stepper.ts";
import { summary, type TraceReport, verdict } from "./summary.ts";
import { Tree } from "./tree.ts";
import { ledger, pseudocode, sentence } from "./workings.ts";

/** A textbook search from the current board, step by step and then at full speed. */
export class SearchView implements Panel {
  readonly #host: SearchHost;
  readonly #session: Session;
  readonly #stepper: Stepper;
  readonly #tree: Tree;

  constructor(host: SearchHost, session: Session) {
    this.#host = host;
    this.#session = session;
    this.#stepper = new Stepper(host, session);
    this.#tree = new Tree(host);
  }

  get title(): string {
    return this.#host.t.search.title;
  }

  render() {
    const { t, algorithm } = this.#host;
    const { playback, whole, position, length } = this.#stepper;
    const { rules } = t.search;
    this.#stepper.shown = true;
    return html`<div class="stack search">
      ${this.#choices()} ${playback.render()}
      ${whole.report && position === length ? this.#whole(whole.report) : this.#step()}
      <p class="note">${rules.order} ${algorithm === "ida-star" ? rules.deepening : rules.bestFirst} ${rules.counts}</p>
    </div>`;
  }

  #choices() {
    const host = this.#host;
    const { t, algorithm, heuristic } = host;
    const choice = <Name extends "algorithm" | "heuristic" | "weight">(
      name: Name,
      choices: [SearchHost[Name], string][],
    ) =>
      html`<div class="field">
        <span class="note" aria-hidden="true">${t.search[name]}</span>
        ${select(t.search[name], choices, host[name], (value) => {
          host[name] = value;
        })}
      </div>`;
    const usesH = algorithm !== "breadth-first";
    return html`<div class="row choices">
      ${choice("algorithm", including(t.search.algorithms, algorithm))}
      ${usesH ? choice("heuristic", including(t.taquin.heuristics, heuristic)) : nothing}
      ${usesH && algorithm !== "greedy" ? choice("weight", weightChoices(host)) : nothing}
    </div>`;
  }

  #step() {
    const host = this.#host;
    const { t, format, algorithm } = host;
    const { recording, position, length, opening, isPartial } = this.#stepper;
    const now = recording?.steps[position];
    if (!now || !opening.report) {
      const tables = opening.report?.[0].tables;
      return html`<p class="note">${tables && t.taquin.building(tables.partition, format.percent(tables.progress))}</p>`;
    }
    const end = position === length && opening.report;
    const ending = end && (isPartial ? t.search.partial(format.count(now.generated)) : verdict(host, end));
    return html`<p class="sentence">${sentence(host, algorithm, now)} <strong>${ending || nothing}</strong></p>
      ${this.#tree.render(recording, position, now, this.#session.game.view)}
      <div class="spread">
        ${pseudocode(host, algorithm, host.weight, now)}
        ${ledger(host, algorithm === "ida-star", recording, position, now)}
      </div>
      ${end ? summary(host, end) : nothing}`;
  }

  #whole(report: TraceReport) {
    const host = this.#host;
    const { t, format } = host;
    const { running, elapsed } = this.#stepper.whole;
    const [{ generated, expanded }] = report;
    return html`<div class="row whole">
        <p class="sentence"><strong>${running ? t.search.running : verdict(host, report)}</strong></p>
        ${button(t.common.stop, () => this.#stepper.stop(), { enabled: running })}
      </div>
      ${facts([
        [t.common.nodes, format.count(generated)],
        [t.search.expanded, format.count(expanded)],
        [t.common.time, format.seconds(elapsed)],
      ])}
      ${summary(host, report)}`;
  }
}
