import { html, nothing, type ReactiveController } from "lit";
import { button } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { PASS, type View } from "./game.ts";
import type { Step } from "./proof.ts";
import type { Session } from "./session.ts";

/** How many defences to one move are listed at a time. A crowded board has many thousands. */
const PAGE = 40;

/** The proof as an outline that opens on demand. */
export class ProofTree<V extends View> implements ReactiveController {
  readonly #host: Host;
  readonly #session: Session<V>;
  readonly #listed = new WeakMap<Step<V>, number>();
  #scrolledTo: Step<V> | undefined;

  constructor(host: Host, session: Session<V>) {
    this.#host = host;
    this.#session = session;
    host.addController(this);
  }

  render() {
    const t = this.#host.t.threats.proof;
    const { proof, step, sides } = this.#session;
    if (!proof) return nothing;
    return html`<div class="proof">
      <div class="row heading">
        <p><strong>${t.title}</strong> <span class="note">${t.key(...sides)}</span></p>
        ${button(t.defend, () => this.#defend(), { enabled: !proof.final })}
      </div>
      <ul
        role="tree"
        tabindex="0"
        aria-label=${t.title}
        aria-activedescendant=${step ? "chosen" : nothing}
        @keydown=${(event: KeyboardEvent) => this.#press(event)}
      >
        ${this.#item(proof)}
      </ul>
    </div>`;
  }

  /** Scrolls the tree alone: `scrollIntoView` would scroll the page as well. */
  hostUpdated(): void {
    if (this.#scrolledTo === this.#session.step) return;
    this.#scrolledTo = this.#session.step;
    const row = this.#host.renderRoot.querySelector<HTMLElement>("#chosen > .step");
    const tree = row?.closest("[role=tree]");
    if (!row || !tree) return;
    const lowest = row.offsetTop + 2 * row.offsetHeight - tree.clientHeight;
    tree.scrollTop = Math.min(Math.max(tree.scrollTop, lowest), row.offsetTop - row.offsetHeight);
  }

  #item(step: Step<V>): unknown {
    const t = this.#host.t.threats.proof;
    const { defence, answer, final, open } = step;
    const chosen = step === this.#session.step;
    const reply = defence === PASS ? t.pass : defence;
    const rank = !answer ? t.loses : final ? t.wins : t.order(answer.order);
    const fold = (event: Event) => {
      event.stopPropagation();
      this.#fold(step, !open);
    };
    return html`<li
      role="treeitem"
      id=${chosen ? "chosen" : nothing}
      aria-selected=${chosen ? "true" : "false"}
      aria-expanded=${final ? nothing : open ? "true" : "false"}
    >
      <div class="step" @click=${() => this.#pick(step)}>
        <span class="twisty" @click=${final ? nothing : fold}></span>
        <span class="moves">
          ${reply && html`<span class="defence">${reply}${answer && " →"}</span>`} <b>${answer?.move}</b>
        </span>
        <span class="note">${rank}</span>
      </div>
      ${open && !final ? this.#group(step) : nothing}
    </li>`;
  }

  #group(step: Step<V>) {
    const { t, format } = this.#host;
    const listed = this.#listed.get(step) ?? PAGE;
    // Wherever the reader has gone is listed, however far down it is.
    const shown = step.children.filter(
      (child, i) => i < listed || child.open || child === this.#session.step,
    );
    const hidden = step.children.length - shown.length;
    const more = () => {
      this.#listed.set(step, listed + PAGE);
      this.#host.requestUpdate();
    };
    return html`<ul role="group">
      ${shown.map((child) => this.#item(child))}
      ${
        hidden > 0
          ? html`<li role="treeitem" aria-selected="false" class="step more note" @click=${more}>
              ${t.threats.proof.more(format.count(hidden))}
            </li>`
          : nothing
      }
    </ul>`;
  }

  #fold(step: Step<V>, open: boolean): void {
    step.open = open;
    // The chosen step must not be folded out of sight.
    for (let above = this.#session.step?.parent; above && !open; above = above.parent) {
      if (above === step) this.#session.choose(step);
    }
    this.#host.requestUpdate();
  }

  #defend(): void {
    const { proof, step } = this.#session;
    this.#session.choose(step && !step.final ? step : proof);
    this.#board?.focus();
  }

  /** On a phone the board is above the tree, where a choice would go unseen. */
  #pick(step: Step<V>): void {
    this.#session.choose(step);
    const { top = 0, height = 0 } = this.#board?.getBoundingClientRect() ?? {};
    if (top < -0.75 * height) this.#board?.scrollIntoView({ block: "nearest" });
  }

  get #board(): HTMLElement | null {
    return this.#host.renderRoot.querySelector(".board");
  }

  #press(event: KeyboardEvent): void {
    const { proof, step } = this.#session;
    const go = (to: Step<V> | undefined) => to && this.#session.choose(to);
    const actions: Record<string, (step: Step<V>) => void> = {
      ArrowDown: (step) => go(step.next(step.open)),
      ArrowUp: (step) => go(step.previous()),
      ArrowRight: (step) => (step.open ? go(step.children[0]) : this.#fold(step, !step.final)),
      ArrowLeft: (step) => (step.open ? this.#fold(step, false) : go(step.parent)),
      Enter: go,
      Home: () => go(proof),
      End: () => go(proof?.last()),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (step) action(step);
    else go(proof);
  }
}
