import { html } from "lit";
import { button } from "../ui/controls.ts";
import type { Panel } from "../ui/panels.ts";
import { Comparison } from "./comparison.ts";
import { Exercise } from "./exercise.ts";
import type { View } from "./game.ts";
import type { Session } from "./session.ts";
import { Settings } from "./settings.ts";
import { Stepper } from "./stepper.ts";
import type { BoardMaker, StudyHost } from "./study.ts";
import { ProofTree } from "./tree.ts";
import { progress, verdict } from "./verdict.ts";

export const PANELS = ["controls", "proof", "search", "exercise", "options", "compare"];

/** The panels of threat search, for a game's element to lay out around its board. */
export class Panels<V extends View> {
  readonly settings: Settings;
  readonly tree: ProofTree<V>;
  readonly comparison: Comparison<V>;

  readonly #host: StudyHost;
  readonly #studies: Record<string, Panel>;
  readonly #session: Session<V>;
  /** The search that nobody asked for. One that the element's removal cut short is asked again. */
  #unasked: "running" | "cut" | undefined;

  constructor(host: StudyHost, session: Session<V>, makeBoard: BoardMaker<V>) {
    this.#host = host;
    this.#session = session;
    this.settings = new Settings(host, session.game);
    this.tree = new ProofTree(host, session);
    this.comparison = new Comparison(host, session, this.settings);
    host.addController({
      hostDisconnected: () => {
        if (this.#unasked) this.#unasked = "cut";
      },
    });
    const source = { session, settings: this.settings, makeBoard };
    this.#studies = {
      search: new Stepper(host, source, "trace"),
      exercise: new Exercise(host, source, "puzzle"),
    };
  }

  /** The panels that are one click away, by name. */
  get others(): Record<string, Panel> {
    const t = this.#host.t.threats;
    return {
      ...this.#studies,
      options: { title: t.settings.title, render: () => this.settings.render() },
      compare: {
        title: t.comparison.title,
        render: () => this.comparison.render(),
        close: () => this.comparison.stop(),
      },
    };
  }

  /** For a figure with no Search button: searches each position unasked, unless the last try `failed`. */
  renderUnasked(failed: boolean) {
    const [session, { question }] = [this.#session, this.settings];
    if (!question) return this.settings.renderLimits();
    const asked = JSON.stringify(session.search.question) === JSON.stringify(question);
    if (session.obstacle) return html`<p class="note">${session.obstacle}</p>`;
    if ((!asked || this.#unasked === "cut") && !failed) session.ask(question);
    this.#unasked = session.search.running ? "running" : undefined;
    return verdict(this.#host, session);
  }

  /** Search and Stop, the limits, and the outcome. */
  renderSearch() {
    const [host, session] = [this.#host, this.#session];
    const enabled = !session.search.running && !session.obstacle;
    const search = () => this.settings.submit((question) => session.ask(question));
    const invitation = html`<p class="note">${session.obstacle ?? host.t.threats.invitation(session.sides[0])}</p>`;
    return html`<div class="row main">
        ${button(host.t.threats.search, search, { kind: "primary", enabled })}
        ${button(host.t.common.stop, () => session.stop(), { enabled: session.busy })}
      </div>
      ${this.settings.renderLimits()} ${session.search.question ? verdict(host, session) : invitation}
      ${progress(host, session)}`;
  }
}
