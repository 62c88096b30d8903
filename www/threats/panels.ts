import { html } from "lit";
import { button } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { Comparison } from "./comparison.ts";
import type { View } from "./game.ts";
import type { Session } from "./session.ts";
import { type SearchProperties, Settings } from "./settings.ts";
import { ProofTree } from "./tree.ts";
import { progress, verdict } from "./verdict.ts";

/** The panels of threat search, for a game's element to lay out around its board. */
export class Panels<V extends View> {
  readonly settings: Settings;
  readonly tree: ProofTree<V>;
  readonly comparison: Comparison<V>;

  readonly #host: Host;
  readonly #session: Session<V>;

  constructor(host: Host & SearchProperties, session: Session<V>) {
    this.#host = host;
    this.#session = session;
    this.settings = new Settings(host, session.game);
    this.tree = new ProofTree(host, session);
    this.comparison = new Comparison(host, session, this.settings);
  }

  /** Search and Stop, the limits, and the outcome. */
  renderSearch() {
    const [host, session] = [this.#host, this.#session];
    const enabled = !session.search.running && !session.game.isOver(session.current);
    const search = () => this.settings.submit((question) => session.ask(question));
    const invitation = html`<p class="note">${host.t.threats.invitation(session.sides[0])}</p>`;
    return html`<div class="row main">
        ${button(host.t.threats.search, search, { kind: "primary", enabled })}
        ${button(host.t.common.stop, () => session.stop(), { enabled: session.busy })}
      </div>
      ${this.settings.renderLimits()} ${enabled && !session.search.question ? invitation : verdict(host, session)}
      ${progress(host, session)}`;
  }
}
