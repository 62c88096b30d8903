import type { Host } from "../ui/element.ts";
import type { Emit, Player, ThreatEvents } from "../ui/events.ts";
import { type Problem, toProblem } from "../ui/problem.ts";
import { explanation } from "./explanation.ts";
import { advance, obstacle, type Scene, type ThreatGame, type View } from "./game.ts";
import { Step } from "./proof.ts";
import { type Question, Search } from "./search.ts";
import { verdictText } from "./verdict.ts";

/** Work on the current position, which ends when the game moves on. */
interface Task {
  readonly running: boolean;
  stop(): void;
  clear(): void;
}

/** A game in play, the search of its current position, and the reader's place in the proof. */
export class Session<V extends View> {
  readonly search: Search<V>;
  /** The game's moves, including those that were undone and can be redone. */
  line: Scene<V>[];
  /** How many of them are played. */
  ply = 0;
  proof: Step<V> | undefined;
  /** The step of the proof that the board shows. With none, it shows the game. */
  step: Step<V> | undefined;
  /** Why the reader's last move was refused. */
  problem: Problem | undefined;
  /** Takes the reader's moves in place of the game. Null while the board takes none. */
  referee: ((move: string) => void) | null | undefined;

  readonly #host: Host;
  readonly #tasks: Task[];
  readonly #emit: Emit<ThreatEvents> | undefined;

  /** Only the element's own game has `emit`: a study fires no events. */
  constructor(
    host: Host,
    readonly game: ThreatGame<V>,
    start: V,
    emit?: Emit<ThreatEvents>,
  ) {
    this.#emit = emit;
    this.#host = host;
    this.line = [start];
    this.search = new Search(host, game);
    this.#tasks = [this.search];
  }

  get start(): V {
    return this.line[0] as V;
  }

  /** The game's position. */
  get current(): Scene<V> {
    return this.line[this.ply] ?? this.start;
  }

  /** The way from the start to the position on the board. */
  get scenes(): Scene<V>[] {
    return this.line.slice(0, this.ply + 1).concat(this.step?.scenes ?? []);
  }

  /** The position on the board. */
  get shown(): Scene<V> {
    return this.step?.scenes.at(-1) ?? this.current;
  }

  /** The names of the attacker and the defender. */
  get sides(): [string, string] {
    return this.game.sides(this.#host.t, this.current);
  }

  /** Why the game's position cannot be searched, if it cannot. */
  get obstacle(): string | undefined {
    return obstacle(this.#host.t, this.game, this.current);
  }

  get busy(): boolean {
    return this.#tasks.some((task) => task.running);
  }

  adopt(task: Task): void {
    this.#tasks.push(task);
  }

  load(start: V): void {
    this.line = [start];
    this.seek(0);
  }

  seek(ply: number): void {
    for (const task of this.#tasks) task.clear();
    this.proof = this.step = this.problem = undefined;
    this.ply = ply;
    this.#host.dismiss();
  }

  /** Plays a move of the game, and forgets any that were undone. Throws if it is illegal. */
  play(move: string, by: Player = "reader"): void {
    this.line = [...this.line.slice(0, this.ply + 1), advance(this.game, this.current, move)];
    this.seek(this.ply + 1);
    const { position, winner = null } = this.current;
    this.#emit?.("move", { move, position, by });
    if (this.game.isOver(this.current)) this.#emit?.("solved", { moves: this.ply, winner, by });
  }

  /** Plays a defence in the proof, and shows its answer. Throws if it is illegal. */
  defend(move: string): void {
    this.game.play(this.shown, move);
    this.choose(this.step?.after(move));
  }

  /** Runs what the reader asked for on the board, and shows the cause if the core refuses. */
  attempt(action: () => void): void {
    this.problem = undefined;
    try {
      action();
    } catch (error) {
      this.problem = toProblem(error);
    }
    this.#host.requestUpdate();
  }

  /** Shows a step of the proof, or with none the game again. */
  choose(step: Step<V> | undefined): void {
    const { t } = this.#host;
    step?.reveal();
    this.step = step;
    this.problem = undefined;
    this.#host.announce(step ? explanation(t, step, this.sides).join(" ") : t.threats.proof.left);
  }

  ask(question: Question): void {
    this.stop();
    this.proof = this.step = this.problem = undefined;
    const start = this.current;
    this.search.ask(start, question, ({ proof, checked }) => {
      if (proof && checked !== false) {
        this.proof = new Step({ game: this.game, proof, start });
        this.proof.open = true;
      }
      this.#finished();
    });
    this.#tell();
  }

  stop(): void {
    const searching = this.search.running;
    for (const task of this.#tasks) task.stop();
    if (searching) this.#finished();
  }

  #finished(): void {
    const { verdict = "stopped", order = null, move = null, nodes = 0 } = this.search.report ?? {};
    this.#emit?.("search-finished", { verdict, order, move, nodes });
    this.#tell();
  }

  #tell(): void {
    this.#host.announce(verdictText(this.#host, this).sentences.join(" "));
  }
}
