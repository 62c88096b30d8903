import { historyKey } from "../ui/controls.ts";
import type { Host } from "../ui/element.ts";
import { PASS, type View } from "./game.ts";
import type { Session } from "./session.ts";

/** Turns chosen points into moves, of the game, of an exercise or against the proof. */
export abstract class Play<V extends View, H extends Host = Host> {
  constructor(
    protected readonly host: H,
    readonly session: Session<V>,
  ) {}

  /** How to make the first move. */
  abstract readonly help: string;
  /** The value of h, and what it means in this game. */
  abstract readonly bound: [number, string] | undefined;
  /** The game's own buttons, beside Undo. */
  abstract renderActions(shows: (panel: string) => boolean): unknown;

  /** The controls and words of a move that is half made, if there is one. */
  renderInHand(): unknown[] | undefined {
    return undefined;
  }

  /** Whose turn it is, then the last move. */
  get news(): string[] {
    const { t } = this.host;
    const { current, sides, game } = this.session;
    const { move } = current;
    const { play } = t.threats;
    return [
      game.isOver(current) ? game.outcome(t, current) : play.turn(sides[0]),
      move === PASS ? play.passed(sides[1]) : move ? play.played(sides[1], move) : "",
    ];
  }

  choose(point: string): void {
    if (this.session.referee !== null) this.session.attempt(() => this.take(point));
  }

  shortcut(event: KeyboardEvent): (() => void) | undefined {
    return historyKey(event, this);
  }

  undo(): void {
    const { step } = this.session;
    if (step) this.session.choose(step.parent);
    else this.#travel(-1);
  }

  redo(): void {
    this.#travel(1);
  }

  seek(ply: number): void {
    this.session.seek(ply);
    this.tell();
  }

  /** Plays a move wherever the board now sends it. Throws if it is illegal. */
  protected take(move: string): void {
    const { session } = this;
    if (session.referee) session.referee(move);
    else if (session.step) session.defend(move);
    else {
      session.play(move);
      this.moved();
    }
  }

  /** Called after the reader's move in the game. */
  protected moved(): void {
    this.tell();
  }

  /** Whether Undo and Redo pass over a ply. */
  protected skips(_ply: number): boolean {
    return false;
  }

  protected tell(): void {
    const [turn, ...before] = this.news;
    this.host.announce([...before, turn].join(" ").trim());
  }

  #travel(direction: 1 | -1): void {
    const { line, referee } = this.session;
    const ply = this.session.ply + direction;
    if (!line[ply] || referee !== undefined) return;
    this.seek(this.skips(ply) && line[ply + direction] ? ply + direction : ply);
  }
}
