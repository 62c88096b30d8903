import { html } from "lit";
import { type PhutballChain, type PhutballView, phutballChain } from "#core";
import { unpackError } from "../engine/errors.ts";
import { Play } from "../threats/play.ts";
import { button } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { Computer } from "./computer.ts";

export const OPPONENTS = ["friend", "computer"] as const;
export type PlayHost = Host & { opponent: (typeof OPPONENTS)[number] };

const NO_JUMP = {
  message: "The ball has no jump: it must cross a line of men, and land inside the columns.",
  code: "illegal-move",
  detail: { reason: "no-jump" },
};

/** A jump that is being built, from the position `on`. */
interface Chain extends PhutballChain {
  on: PhutballView;
  points: string[];
}

/** Builds jumps hop by hop, and has the computer reply. */
export class PhutballPlay extends Play<PhutballView, PlayHost> {
  readonly #computer = new Computer(this.host, this.session);
  #chain: Chain | undefined;

  /** The jump in hand. It lapses as soon as the board shows anything else. */
  get chain(): Chain | undefined {
    if (this.#chain?.on !== this.session.shown) this.#chain = undefined;
    return this.#chain;
  }

  get help(): string {
    return this.host.t.phutball.help;
  }

  get bound(): [number, string] {
    const { bound } = this.session.current;
    return [bound, this.host.t.phutball.bound(bound)];
  }

  /** Adds why the computer chose the last move. */
  override get news(): string[] {
    const t = this.host.t.phutball;
    const { current, sides } = this.session;
    const choice = this.#computer.choiceOf(current);
    const news = super.news;
    if (this.#computer.thinking) news[0] = t.thinking(sides[0]);
    if (choice && !current.winner) news.push(t.motives[choice.motive](choice.order ?? 0));
    return news;
  }

  renderActions(shows: (panel: string) => boolean) {
    if (!shows("computer")) return undefined;
    const enabled = !this.session.current.winner && !this.#computer.thinking;
    return button(this.host.t.phutball.computerMove, () => this.#askComputer(), { kind: "quiet", enabled });
  }

  override renderInHand() {
    if (!this.chain) return undefined;
    const { points, move, winner, landings } = this.chain;
    const { chain: t, sides } = this.host.t.phutball;
    return [
      html`<div class="row">
        ${button(t.end, () => this.choose(points.at(-1) ?? ""), { enabled: Boolean(move) })}
        ${button(t.back, () => this.undo())}
      </div>`,
      html`<p class="sentence"><strong>${points.join("-")}${landings.length > 0 ? "…" : ""}</strong></p>
        <p class="note">${t.help(landings, Boolean(move))} ${winner && t.decisive(sides[winner])}</p>`,
    ];
  }

  override shortcut(event: KeyboardEvent) {
    return event.key === "Escape" && this.chain ? () => this.undo() : super.shortcut(event);
  }

  /** With a jump in hand, takes back its last hop, or puts the ball down if there is none. */
  override undo(): void {
    const { chain } = this;
    if (chain) this.session.attempt(() => this.#follow(chain.points.slice(0, -1)));
    else super.undo();
  }

  override seek(ply: number): void {
    this.#chain = undefined;
    super.seek(ply);
  }

  /** The ball starts a jump, and ends one. Any other point takes a man, or the next hop. */
  protected override take(point: string): void {
    const { chain } = this;
    if (this.#computer.thinking) return;
    if (!chain && point !== this.session.shown.ball) super.take(point);
    else if (point !== chain?.ball) this.#follow([...(chain?.points ?? []), point]);
    else if (chain.move) super.take(chain.move);
    else this.#follow([]);
  }

  protected override moved(): void {
    if (this.host.opponent === "computer") this.#askComputer();
    super.moved();
  }

  /** Against the computer, a move and its reply go together. */
  protected override skips(ply: number): boolean {
    return this.host.opponent === "computer" && Boolean(this.#computer.choiceOf(this.session.line[ply + 1]));
  }

  #askComputer(): void {
    this.#chain = undefined;
    this.#computer.move(() => this.tell());
  }

  #follow(points: string[]): void {
    const t = this.host.t.phutball;
    const on = this.session.shown;
    const chain =
      points.length > 0 ? { ...phutballChain(on.position, points.join("-")), on, points } : undefined;
    if (chain && !chain.move && chain.landings.length === 0) throw unpackError(NO_JUMP);
    this.#chain = chain;
    this.host.announce(chain ? t.chain.reached(chain.ball, chain.landings) : t.chain.dropped);
  }
}
