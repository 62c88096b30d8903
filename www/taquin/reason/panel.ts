import { html, nothing } from "lit";
import { wordsOf } from "../../ui/attributes.ts";
import { Board } from "../board.ts";
import type { LabHost } from "../lab.ts";
import type { Session } from "../session.ts";
import { heuristicField } from "../settings.ts";
import { reasonSum } from "./terms.ts";

/** Why h is what it is. */
export class Reason {
  readonly #host: LabHost;
  readonly #session: Session;
  readonly #board: Board;

  constructor(host: LabHost, session: Session) {
    this.#host = host;
    this.#session = session;
    this.#board = new Board(host, session, () => "reason");
  }

  get title(): string {
    return this.#host.t.lab.reason.title;
  }

  render() {
    const host = this.#host;
    // A figure that names the main board has the reason drawn there.
    const hasBoard = wordsOf(host.panels).includes("board");
    return html`<div class="spread">
      ${hasBoard ? nothing : html`<div class="aside">${this.#board.render()}</div>`}
      <div class="stack">
        <div class="fields">${heuristicField(host)}</div>
        ${reasonSum(host, this.#session.game)}
      </div>
    </div>`;
  }
}
