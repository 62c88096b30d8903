import { type PhutballChain, type PhutballView, phutballChain } from "#core";
import type { Host } from "../ui/element.ts";
import { Computer } from "./computer.ts";
import type { PhutballSession } from "./game.ts";

export const OPPONENTS = ["friend", "computer"] as const;
export type PlayHost = Host & { opponent: (typeof OPPONENTS)[number] };

/** A jump that is being built, from the position `on`. */
interface Chain extends PhutballChain {
  on: PhutballView;
  points: string[];
}

/** Turns chosen points into moves, of the game or against the proof, and has the computer reply. */
export class Play {
  readonly computer: Computer;

  readonly #host: PlayHost;
  readonly #session: PhutballSession;
  #chain: Chain | undefined;

  constructor(host: PlayHost, session: PhutballSession) {
    this.#host = host;
    this.#session = session;
    this.computer = new Computer(host, session);
  }

  /** The jump in hand. It lapses as soon as the board shows anything else. */
  get chain(): Chain | undefined {
    if (this.#chain?.on !== this.#session.shown) this.#chain = undefined;
    return this.#chain;
  }

  /** The last move, why the computer chose it, and whose turn it is. */
  get news(): string[] {
    const { t } = this.#host;
    const { current, sides } = this.#session;
    const { move, winner } = current;
    const choice = this.computer.choiceOf(current);
    const turn = this.computer.thinking ? t.phutball.thinking : t.phutball.turn;
    return [
      winner ? t.phutball.won(t.phutball.sides[winner]) : turn(sides[0]),
      move ? t.phutball.played(sides[1], move) : "",
      choice && !winner ? t.phutball.motives[choice.motive](choice.order ?? 0) : "",
    ];
  }

  /** The ball starts a jump, and ends one. Any other point takes a man, or the next hop. */
  choose(point: string): void {
    if (this.computer.thinking || this.#session.referee === null) return;
    const { chain } = this;
    this.#session.attempt(() => {
      if (chain && point === chain.ball) this.endJump();
      else if (chain) this.#follow([...chain.points, point]);
      else if (point === this.#session.shown.ball) this.#follow([point]);
      else this.#move(point);
    });
  }

  endJump(): void {
    const move = this.chain?.move;
    if (move) this.#session.attempt(() => this.#move(move));
    else this.takeBack();
  }

  /** Takes back the last hop, or puts the ball down if there is none. */
  takeBack(): void {
    this.#session.attempt(() => this.#follow(this.chain?.points.slice(0, -1) ?? []));
  }

  undo(): void {
    const { step } = this.#session;
    if (this.chain) this.takeBack();
    else if (step) this.#session.choose(step.parent);
    else this.#travel(-1);
  }

  redo(): void {
    this.#travel(1);
  }

  seek(ply: number): void {
    this.#chain = undefined;
    this.#session.seek(ply);
    this.#tell();
  }

  askComputer(): void {
    this.#chain = undefined;
    this.computer.move(() => this.#tell());
  }

  /** Against the computer, a move and its reply go together. */
  #travel(direction: 1 | -1): void {
    const { line } = this.#session;
    let ply = this.#session.ply + direction;
    if (!line[ply] || this.#session.referee !== undefined) return;
    const replied = this.#host.opponent === "computer" && this.computer.choiceOf(line[ply + 1]);
    if (replied && line[ply + direction]) ply += direction;
    this.seek(ply);
  }

  #follow(points: string[]): void {
    const t = this.#host.t.phutball;
    const on = this.#session.shown;
    const chain =
      points.length > 0 ? { ...phutballChain(on.position, points.join("-")), on, points } : undefined;
    if (chain && !chain.move && chain.landings.length === 0) throw new Error(t.chain.impossible);
    this.#chain = chain;
    this.#host.announce(chain ? t.chain.reached(chain.ball, chain.landings) : t.chain.dropped);
  }

  #move(move: string): void {
    const session = this.#session;
    if (session.referee) {
      session.referee(move);
      return;
    }
    if (session.step) {
      session.defend(move);
      return;
    }
    session.play(move);
    if (this.#host.opponent === "computer") this.askComputer();
    this.#tell();
  }

  #tell(): void {
    const [turn, ...before] = this.news;
    this.#host.announce([...before, turn].join(" ").trim());
  }
}
