import { html, nothing, type ReactiveController } from "lit";
import { consume, isPlain } from "../ui/keys.ts";
import { PASS } from "./model/game.ts";
import { visit } from "./model/main-board.ts";
import type { ProofStep } from "./model/proof.ts";
import { showLine, type Threats } from "./skin.ts";

/** How many defences to one move are listed at a time. A crowded board has many thousands. */
const PAGE = 40;

/** The proof as an outline that opens on demand. It holds only what is unfolded: the chosen step is the figure's. */
export class Outline implements ReactiveController {
  readonly #figure: Threats;
  readonly #unfolded = new WeakMap<ProofStep, boolean>();
  readonly #listed = new WeakMap<ProofStep, number>();
  /** The chosen step, and those above it. */
  #way: ProofStep[] = [];
  #scrolledTo: ProofStep | undefined;

  constructor(figure: Threats) {
    this.#figure = figure;
    figure.addController(this);
  }

  render(root: ProofStep, chosen: ProofStep | undefined) {
    this.#way = chosen?.pathFromRoot.reverse() ?? [];
    for (const step of this.#way.slice(1)) this.#unfolded.set(step, true);
    return html`<ul
      role="tree"
      tabindex="0"
      aria-label=${this.#figure.t.threats.proof.title}
      aria-activedescendant=${chosen ? "chosen" : nothing}
      @keydown=${(event: KeyboardEvent) => this.#press(event, root)}
    >
      ${this.#item(root)}
    </ul>`;
  }

  /** Scrolls the outline alone: `scrollIntoView` would scroll the page as well. */
  hostUpdated(): void {
    if (this.#scrolledTo === this.#way[0]) return;
    this.#scrolledTo = this.#way[0];
    const row = this.#figure.renderRoot.querySelector<HTMLElement>("#chosen > .step");
    const tree = row?.closest("[role=tree]");
    if (!row || !tree) return;
    const lowest = row.offsetTop + 2 * row.offsetHeight - tree.clientHeight;
    tree.scrollTop = Math.min(Math.max(tree.scrollTop, lowest), row.offsetTop - row.offsetHeight);
  }

  readonly #isOpen = (step: ProofStep) => !step.final && (this.#unfolded.get(step) ?? !step.parent);

  #item(step: ProofStep): unknown {
    const t = this.#figure.t.threats.proof;
    const { defence, answer, final } = step;
    const [open, chosen] = [this.#isOpen(step), step === this.#way[0]];
    const reply = defence === PASS ? t.pass : defence;
    const fold = (event: Event) => {
      event.stopPropagation();
      this.#fold(step, !open);
    };
    return html`<li role="treeitem" id=${chosen ? "chosen" : nothing} aria-selected=${chosen} aria-expanded=${final ? nothing : open}>
      <div class="step" @click=${() => showLine(this.#figure, step.line)}>
        <span class="twisty" @click=${final ? nothing : fold}></span>
        <span class="moves">${reply && html`<span class="defence">${reply}${answer && " →"}</span>`} <b>${answer?.move}</b></span>
        <span class="note">${!answer ? t.loses : final ? t.wins : t.order(answer.order)}</span>
      </div>
      ${open ? this.#group(step) : nothing}
    </li>`;
  }

  #group(step: ProofStep) {
    const { t, format } = this.#figure;
    const listed = this.#listed.get(step) ?? PAGE;
    // Wherever the reader has gone is listed, however far down it is.
    const shown = step.children.filter(
      (child, i) => i < listed || this.#isOpen(child) || child === this.#way[0],
    );
    const tried = this.#way.filter((child) => child.parent === step && child.outsideZone);
    const hidden = step.children.length - shown.length;
    const more = () => {
      this.#listed.set(step, listed + PAGE);
      this.#figure.requestUpdate();
    };
    const rest = html`<li role="treeitem" aria-selected="false" class="step more note" @click=${more}>
      ${t.threats.proof.more(format.count(hidden))}
    </li>`;
    return html`<ul role="group">${[...shown, ...tried].map((child) => this.#item(child))} ${hidden > 0 ? rest : nothing}</ul>`;
  }

  #choose(step: ProofStep | undefined): void {
    if (step) this.#figure.act((state) => visit(state, step.line));
  }

  #fold(step: ProofStep, open: boolean): void {
    this.#unfolded.set(step, open);
    // The chosen step must not be folded out of sight.
    if (this.#way.includes(step)) this.#choose(step);
    this.#figure.requestUpdate();
  }

  #press(event: KeyboardEvent, root: ProofStep): void {
    const [[chosen], isOpen] = [this.#way, this.#isOpen];
    const actions: Record<string, (step: ProofStep) => void> = {
      ArrowDown: (step) => this.#choose(step.next(isOpen(step))),
      ArrowUp: (step) => this.#choose(step.previous(isOpen)),
      ArrowRight: (step) => (isOpen(step) ? this.#choose(step.children[0]) : this.#fold(step, true)),
      ArrowLeft: (step) => (isOpen(step) ? this.#fold(step, false) : this.#choose(step.parent)),
      Enter: (step) => this.#choose(step),
      Home: () => this.#choose(root),
      End: () => this.#choose(root.last(isOpen)),
    };
    const action = actions[event.key];
    if (!action || !isPlain(event)) return;
    consume(event);
    if (chosen) action(chosen);
    else this.#choose(root);
  }
}
