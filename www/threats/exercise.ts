import { html } from "lit";
import type { Proof, ThreatReport } from "#core";
import { randomSeed } from "../engine/index.ts";
import { button } from "../ui/controls.ts";
import { obstacle, type View } from "./game.ts";
import type { Question } from "./search.ts";
import { Study } from "./study.ts";
import { marked, type State } from "./verdict.ts";

/** How a seed's position is found: the first draw whose win takes a few moves, within a fixed budget. */
const DRAWN = { limits: "∞,∞", maxNodes: 20_000, length: 3, draws: 200 };

/** The attacker's turn, in a position that is proved won. */
interface Turn {
  ply: number;
  limits: string;
  /** One winning move. */
  hint: string;
}

/** Find the winning move, then beat the computer's defences. The search judges every move. */
export class Exercise<V extends View> extends Study<V> {
  #question: Question = { maxSeconds: Infinity };
  #turns: Turn[] = [];
  #state: State = "running";
  /** A function, so that the words follow the page's language. */
  #say = (): string => "";

  get title(): string {
    return this.#t.title;
  }

  protected override get variant() {
    return this.host.seed;
  }

  get #t() {
    return this.host.t.exercise;
  }

  get #sides(): [string, string] {
    return this.session.game.sides(this.host.t, this.session.start);
  }

  protected start(view: V, question: Question): void {
    const seed = this.host.seed ?? null;
    const { draw } = this.session.game;
    this.#question = { ...question, moves: "all" };
    this.#turns = [];
    this.#wait();
    if (seed === null || !draw) {
      const refusal = () => obstacle(this.host.t, this.session.game, view) ?? "";
      if (refusal()) this.#tell("stopped", refusal);
      else this.search.ask(view, this.#question, (report) => this.#set(view, report));
      return;
    }
    // A seed must give the same position everywhere, so neither the clock nor the switches have a say.
    const fixed = { limits: question.limits ?? DRAWN.limits, maxNodes: DRAWN.maxNodes, maxSeconds: Infinity };
    let state = Number(seed) >>> 0;
    const below = (bound: number) => {
      state = (Math.imul(state ^ (state >>> 15), 1664525) + 1013904223) >>> 0;
      return Math.floor((state / 2 ** 32) * bound);
    };
    const attempt = (left: number) => {
      const drawn = draw(below);
      this.search.ask(drawn, fixed, (report) => {
        // Limits may allow only shorter wins.
        const wanted = Math.ceil((DRAWN.length * left) / DRAWN.draws);
        if ((report.length ?? 0) >= wanted) this.#set(drawn, report);
        else attempt(left - 1);
      });
    };
    attempt(DRAWN.draws);
  }

  protected renderStudy() {
    const { host, session } = this;
    const t = this.#t;
    const turn = this.#turns.at(-1);
    const asking = turn?.ply === session.ply;
    const hint = () => this.#tell("win", () => this.#t.hinted(turn?.hint ?? ""));
    const another = () => {
      host.seed = randomSeed();
    };
    const [attacker] = this.#sides;
    return html`<div class="spread figure study">
      <div class="stack">${this.board()}</div>
      <div class="stack">
        <div class="row">
          ${button(t.back, () => this.#takeBack(), { enabled: session.ply > 0 })}
          ${button(t.hint, hint, { enabled: asking })} ${session.game.draw && button(t.another, another)}
        </div>
        ${this.#say() && html`<p class="status" data-state=${this.#state}>${marked(this.#state, this.#say())}</p>`}
        ${asking ? html`<p class="task">${t.task(attacker, turn.limits)}</p>` : ""}
      </div>
    </div>`;
  }

  #set(view: V, { verdict, move, orders }: ThreatReport): void {
    this.session.load(view);
    if (move) this.#ask(orders.at(-1)?.limits ?? "", move);
    this.#tell(verdict, () => (move ? "" : verdict === "no-win" ? this.#t.none : this.#t.unknown));
  }

  #ask(limits: string, hint: string): void {
    const turn = { ply: this.session.ply, limits, hint };
    this.#turns.push(turn);
    this.session.referee = (move) => this.#judge(move, turn);
  }

  #wait(): void {
    this.session.referee = null;
    this.#state = "running";
    this.#say = () => this.host.t.threats.verdict.running;
  }

  #takeBack(): void {
    const { session } = this;
    this.search.stop();
    if (this.#turns.at(-1)?.ply === session.ply) this.#turns.pop();
    const turn = this.#turns.pop();
    if (!turn) return;
    session.seek(turn.ply);
    this.#ask(turn.limits, turn.hint);
    this.#tell("win", () => "");
  }

  #judge(move: string, { limits }: Turn): void {
    const { session } = this;
    const before = session.current;
    session.play(move);
    this.#wait();
    this.search.ask(
      before,
      { ...this.#question, limits, first: move, trace: 0 },
      ({ verdict, proof, trace }) => {
        const defence = trace?.defence;
        if (proof) this.#resist(proof, defence?.limits ?? limits);
        else if (verdict === "stopped") this.#tell(verdict, () => this.#t.unknown);
        else if (session.game.isOver(session.current))
          this.#tell(verdict, () => this.#t.ownGoal(move, ...this.#sides));
        else if (!defence) this.#tell(verdict, () => this.#t.noThreat(move, ...this.#sides));
        else {
          session.play(defence.move);
          const ended = session.game.isOver(session.current);
          this.#tell(verdict, () => this.#t.refuted(move, defence.move, ended, ...this.#sides));
        }
      },
    );
  }

  /** Plays the defence that holds out longest. */
  #resist({ nodes }: Proof, limits: string): void {
    const { move = "", order = 0, defences = [] } = nodes[0] ?? {};
    const lasts = ({ answer }: { answer: number | null }) => nodes[answer ?? -1]?.length ?? 0;
    const [defence] = [...defences].sort((a, b) => lasts(b) - lasts(a));
    const answer = nodes[defence?.answer ?? -1];
    if (defence) this.session.play(defence.move);
    if (answer) this.#ask(limits, answer.move);
    this.#tell("win", () => {
      const [attacker, defender] = this.#sides;
      return answer ? this.#t.right(move, order, defender, defence?.move ?? "") : this.#t.solved(attacker);
    });
  }

  #tell(state: State, say: () => string): void {
    this.#state = state;
    this.#say = say;
    this.host.announce(say());
  }
}
