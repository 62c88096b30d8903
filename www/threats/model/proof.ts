import type { Proof, ProofNode } from "#core";
import { PASS } from "./game.ts";

const roots = new WeakMap<Proof, Step>();

/** The first of the steps that leave the attacker most to do. */
export const longest = (steps: readonly Step[]) =>
  steps.reduce((best, step) => (step.length > best.length ? step : best));

/**
 * A node of the proof tree: a defence and the attacker's answer, or at the root his first move alone.
 * The core's proof is a graph that may unfold into millions of steps, so they are made on demand.
 */
export class Step {
  /** Absent if the defence itself ends the game for the attacker. */
  readonly answer: ProofNode | undefined;
  /** The moves from the position searched to this step's last. */
  readonly line: readonly string[];

  readonly #proof: Proof;
  readonly #unsearched = new Map<string, Step>();
  #children: Step[] | undefined;

  static rootOf(proof: Proof): Step {
    if (!roots.has(proof)) roots.set(proof, new Step(proof, 0));
    return roots.get(proof) as Step;
  }

  private constructor(
    proof: Proof,
    node: number | null,
    readonly parent?: Step,
    readonly defence?: string,
  ) {
    this.#proof = proof;
    this.answer = proof.nodes[node ?? -1];
    this.line = [...(parent?.line ?? []), defence, this.answer?.move].filter((move) => move !== undefined);
  }

  /** Whether the game is over once this step is played. */
  get final(): boolean {
    return !this.answer?.order;
  }

  /** Whether the search never tried this defence, since it leaves the threat standing. */
  get outsideZone(): boolean {
    return this.parent?.children.includes(this) === false;
  }

  /** The pass, then the defences searched. */
  get children(): Step[] {
    if (!this.answer || this.final) return [];
    this.#children ??= [{ move: PASS, answer: this.answer.threat }]
      .concat(this.answer.defences.filter(({ move }) => move !== PASS))
      .map(({ move, answer }) => new Step(this.#proof, answer, this, move));
    return this.#children;
  }

  /** What the attacker plays next if the defender passes at every turn. */
  get threat(): ProofNode[] {
    const next = this.children[0];
    return next?.answer ? [next.answer, ...next.threat] : [];
  }

  /** The attacker's moves that are left, this step's included. */
  get length(): number {
    return this.answer?.length ?? 0;
  }

  /** The defence that holds out longest. It is the pass only if every other loses sooner. */
  get stubborn(): Step | undefined {
    const [pass, ...defences] = this.children;
    return pass && longest([...defences, pass]);
  }

  /** The steps from the root to this one. */
  get way(): Step[] {
    return [...(this.parent?.way ?? []), this];
  }

  /** The step that answers a legal defence. */
  after(defence: string): Step {
    const known = this.children.find((child) => child.defence === defence) ?? this.#unsearched.get(defence);
    const step = known ?? new Step(this.#proof, this.answer?.threat ?? null, this, defence);
    if (!known) this.#unsearched.set(defence, step);
    return step;
  }

  /** The next step in reading order, among this one's children if `descend`. */
  next(descend: boolean): Step | undefined {
    return (descend ? this.children[0] : undefined) ?? this.#sibling(1) ?? this.parent?.next(false);
  }

  /** The step before this one in reading order, among those that are not folded away. */
  previous(isOpen: (step: Step) => boolean): Step | undefined {
    return this.#sibling(-1)?.last(isOpen) ?? this.parent;
  }

  last(isOpen: (step: Step) => boolean): Step {
    return (isOpen(this) && this.children.at(-1)?.last(isOpen)) || this;
  }

  /** A defence outside the zone comes after the others. */
  #sibling(offset: number): Step | undefined {
    const siblings = this.parent?.children ?? [];
    return siblings[(this.outsideZone ? siblings.length : siblings.indexOf(this)) + offset];
  }
}
