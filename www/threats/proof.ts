import type { Proof, ProofNode } from "#core";
import { advance, PASS, type Scene, type ThreatGame, type View } from "./game.ts";

/**
 * A node of the proof tree: a defence and the attacker's answer, or at the root his first move alone.
 * The core's proof is a graph that may unfold into millions of steps, so they are made on demand.
 */
export class Step<V extends View> {
  /** Absent if the defence itself ends the game for the attacker. */
  readonly answer: ProofNode | undefined;
  /** Whether its children are on show. */
  open = false;

  readonly #source: { game: ThreatGame<V>; proof: Proof; start: V };
  #children: Step<V>[] | undefined;
  #scenes: Scene<V>[] | undefined;

  constructor(
    source: { game: ThreatGame<V>; proof: Proof; start: V },
    node: number | null = 0,
    readonly parent?: Step<V>,
    readonly defence?: string,
  ) {
    this.#source = source;
    this.answer = node === null ? undefined : source.proof.nodes[node];
  }

  /** Whether the game is over once this step is played. */
  get final(): boolean {
    return !this.answer?.order;
  }

  /** Whether the search never tried this defence, since it leaves the threat standing. */
  get outsideZone(): boolean {
    const searched = this.parent?.answer?.defences.some(({ move }) => move === this.defence);
    return searched === false && this.defence !== PASS;
  }

  /** The pass, the defences searched, then any others that the reader has tried. */
  get children(): Step<V>[] {
    if (!this.answer || this.final) return [];
    this.#children ??= [{ move: PASS, answer: this.answer.threat }]
      .concat(this.answer.defences.filter(({ move }) => move !== PASS))
      .map(({ move, answer }) => new Step(this.#source, answer, this, move));
    return this.#children;
  }

  /** The positions from the first move to this step's last. */
  get scenes(): Scene<V>[] {
    if (!this.#scenes) {
      const { game, start } = this.#source;
      const scenes = [...(this.parent?.scenes ?? [])];
      for (const move of [this.defence, this.answer?.move]) {
        if (move) scenes.push(advance(game, scenes.at(-1) ?? start, move));
      }
      this.#scenes = scenes;
    }
    return this.#scenes;
  }

  /** What the attacker plays next if the defender passes at every turn. */
  get threat(): ProofNode[] {
    const next = this.children[0];
    return next?.answer ? [next.answer, ...next.threat] : [];
  }

  /** The step that answers a legal defence. */
  after(defence: string): Step<V> {
    const known = this.children.find((child) => child.defence === defence);
    if (known) return known;
    const step = new Step(this.#source, this.answer?.threat ?? null, this, defence);
    this.children.push(step);
    return step;
  }

  /** The next step in reading order, among this one's children if `descend`. */
  next(descend: boolean): Step<V> | undefined {
    return (descend ? this.children[0] : undefined) ?? this.#sibling(1) ?? this.parent?.next(false);
  }

  /** The step shown just above this one. */
  previous(): Step<V> | undefined {
    return this.#sibling(-1)?.last() ?? this.parent;
  }

  /** The last step on show from this one down. */
  last(): Step<V> {
    return (this.open && this.children.at(-1)?.last()) || this;
  }

  /** Opens every step above this one. */
  reveal(): void {
    for (let step = this.parent; step; step = step.parent) step.open = true;
  }

  #sibling(offset: number): Step<V> | undefined {
    const siblings = this.parent?.children;
    return siblings?.[siblings.indexOf(this) + offset];
  }
}
