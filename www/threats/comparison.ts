import { html, nothing } from "lit";
import type { ThreatOptions, ThreatReport } from "#core";
import { button } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import type { View } from "./game.ts";
import { type Question, Search } from "./search.ts";
import type { Session } from "./session.ts";
import { type Settings, SWITCHES } from "./settings.ts";
import { heads, marked } from "./verdict.ts";

/** In the order in which they run. Alpha-beta is last, since it takes its depth from the first. */
const METHODS = ["full", "path", ...SWITCHES, "plain", "alphaBeta"] as const;
type Method = (typeof METHODS)[number];

interface Row {
  report: ThreatReport;
  elapsed: number;
}

/** Searches the current position by each method in turn, within the same limits and budget. */
export class Comparison<V extends View> {
  readonly #host: Host;
  readonly #session: Session<V>;
  readonly #settings: Settings;
  readonly #search: Search<V>;
  readonly #methods: Method[];
  #finished: Row[] = [];

  constructor(host: Host, session: Session<V>, settings: Settings) {
    this.#host = host;
    this.#session = session;
    this.#settings = settings;
    this.#search = new Search(host, session.game);
    this.#methods = METHODS.filter((method) => method !== "path" || session.game.hasPath);
    session.adopt(this);
  }

  get running(): boolean {
    return this.#search.running;
  }

  /** The longest line that the full search needed or tried, in attacker's moves. */
  get #depth(): number {
    const report = this.#finished[0]?.report;
    return report?.length ?? Math.max(1, ...(report?.orders ?? []).map(({ depth }) => depth));
  }

  stop(): void {
    this.#search.stop();
  }

  clear(): void {
    this.#search.clear();
    this.#finished = [];
  }

  render() {
    const t = this.#host.t.threats.comparison;
    const { obstacle } = this.#session;
    const start = () =>
      this.#settings.submit((question) => {
        this.#session.stop();
        this.clear();
        this.#runNext(question);
      });
    const toggle = () => (this.running ? this.stop() : start());
    return html`<div class="stack">
      <div class="offer">
        ${button(this.running ? t.stop : t.start, toggle, { enabled: !obstacle })}
        <p class="note">${obstacle ?? t.help}</p>
      </div>
      ${this.#table()}
    </div>`;
  }

  #table() {
    const { format } = this.#host;
    const { columns, states, comparison: t } = this.#host.t.threats;
    const { report, elapsed } = this.#search;
    const rows = report ? [...this.#finished, { report, elapsed }] : this.#finished;
    if (rows.length === 0) return nothing;
    const most = Math.log(Math.max(2, ...rows.map(({ report }) => report.nodes)));
    const lines = this.#methods.map((method, i) => {
      const row = rows[i];
      if (!row) return nothing;
      const { verdict, nodes } = row.report;
      const state = this.running && i === this.#finished.length ? "running" : verdict;
      return html`<tr>
        <th scope="row">${method === "alphaBeta" ? t.alphaBeta(this.#depth) : t.methods[method]}</th>
        <td>${marked(state, states[state])}</td>
        <td class="number">
          ${format.count(nodes)}
          <svg class="bar" aria-hidden="true">
            <rect height="100%" width=${`${(100 * Math.log(nodes || 1)) / most}%`} />
          </svg>
        </td>
        <td class="number">${format.seconds(row.elapsed)}</td>
      </tr>`;
    });
    return html`<table class="comparison">
      <thead>${heads([columns.method, columns.outcome], [columns.nodes, this.#host.t.common.time])}</thead>
      <tbody>${lines}</tbody>
    </table>`;
  }

  #runNext(question: Question): void {
    const method = this.#methods[this.#finished.length];
    if (!method) {
      this.#search.clear();
      this.#host.announce(this.#host.t.threats.comparison.done);
      return;
    }
    const { limits, maxNodes, maxSeconds } = question;
    const options = { limits, maxNodes, maxSeconds, ...this.#optionsOf(method) };
    this.#search.ask(this.#session.current, options, (report) => {
      this.#finished.push({ report: { ...report, proof: null }, elapsed: this.#search.elapsed });
      this.#runNext(question);
    });
  }

  #optionsOf(method: Method): ThreatOptions {
    if (method === "alphaBeta") return { alphaBeta: this.#depth };
    if (method === "path") return { moves: "path" };
    return Object.fromEntries(SWITCHES.map((name) => [name, method !== name && method !== "plain"]));
  }
}
