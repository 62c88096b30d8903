// Presents the core's proof as a tree that the reader can walk through.
import type { Proof, ProofNode } from "#core";
import { PASS } from "./game.ts";

const roots = new WeakMap<Proof, ProofStep>();

/** The step after which the attacker needs most moves. Among equals, it is the first. */
export const longest = (steps: readonly ProofStep[]) =>
  steps.reduce((best, step) => (step.length > best.length ? step : best));

/**
 * A node of the proof tree: a defence and the attacker's answer, or at the root his first move alone.
 * The core's proof is a graph that may unfold into millions of steps, so they are made on demand.
 */
export class ProofStep {
  /** Absent if the defence itself ends the game for the attacker. */
  readonly answer: ProofNode | undefined;
  /** The moves from the position searched to this step's last. */
  readonly line: readonly string[];

  readonly #proof: Proof;
  readonly #unsearched = new Map<string, ProofStep>();
  readonly #others = new WeakMap<Proof, ProofStep>();
  #children: ProofStep[] | undefined;

  static rootOf(proof: Proof): ProofStep {
    if (!roots.has(proof)) roots.set(proof, new ProofStep(proof, 0));
    return roots.get(proof) as ProofStep;
  }

  private constructor(
    proof: Proof,
    node: number | null,
    readonly parent?: ProofStep,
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

  /** Whether this defence is outside the zone. The search never tried it, because the threat still works after it. */
  get outsideZone(): boolean {
    return this.parent?.children.every(({ defence }) => defence !== this.defence) ?? false;
  }

  /** The pass, then the defences searched. */
  get children(): ProofStep[] {
    if (!this.answer || this.final) return [];
    this.#children ??= [{ move: PASS, answer: this.answer.threat }]
      .concat(this.answer.defences.filter(({ move }) => move !== PASS))
      .map(({ move, answer }) => new ProofStep(this.#proof, answer, this, move));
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

  /** The defence that delays the win longest. It is the pass only if every other defence loses sooner. */
  get longestDefence(): ProofStep | undefined {
    const [pass, ...defences] = this.children;
    return pass && longest([...defences, pass]);
  }

  /** The steps from the root to this one. */
  get pathFromRoot(): ProofStep[] {
    return [...(this.parent?.pathFromRoot ?? []), this];
  }

  /** The same defence, answered as in another proof of the position that it leads to. */
  answeredBy(proof: Proof): ProofStep {
    if (!this.#others.has(proof)) this.#others.set(proof, new ProofStep(proof, 0, this.parent, this.defence));
    return this.#others.get(proof) as ProofStep;
  }

  /** The step that answers a legal defence. */
  after(defence: string): ProofStep {
    const known = this.children.find((child) => child.defence === defence) ?? this.#unsearched.get(defence);
    const step = known ?? new ProofStep(this.#proof, this.answer?.threat ?? null, this, defence);
    if (!known) this.#unsearched.set(defence, step);
    return step;
  }
}
