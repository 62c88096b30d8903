// Rebuilds the trees of a threat search from its recorded steps. Each start from the root makes a new tree.
import type { ThreatStep } from "#core";
import { perObject } from "../../model/memo.ts";

/** A position that the search has reached. */
export interface SearchNode {
  /** The index of its parent in the same tree. */
  parent: number | null;
  depth: number;
  /** The step that reached it. */
  made: number;
  /** The step that decided it, if one did, and whether the attacker was found to win from it. */
  decided?: { step: number; wins: boolean };
}

/** Where the search stands at a step: its tree, how many of the nodes exist, and the one that it is at. */
export interface Stage {
  nodes: SearchNode[];
  count: number;
  current: number;
}

const STARTS = ["widened", "deepened", "narrowed"];

/** What an event decides about the position at which it happens: a win, no win, or nothing yet. */
function verdictOf({ event }: ThreatStep): boolean | undefined {
  if ("wins" in event) return event.wins;
  if (event.kind === "proved") return true;
  const isFailure =
    ["cut", "too-deep", "repeated", "exhausted"].includes(event.kind) ||
    (event.kind === "checked" && !event.isThreat) ||
    (event.kind === "tried" && event.order === 0);
  return isFailure ? false : undefined;
}

/** The stage at each step. */
export const stagesOf = perObject((steps: ThreatStep[]): Stage[] => {
  let nodes: SearchNode[] = [];
  /** The indices of the nodes from the root to the current one. */
  let line: number[] = [];
  return steps.map((each, step) => {
    const { event, ply } = each;
    const decide = (index: number | undefined, wins: boolean) => {
      const node = nodes[index ?? -1];
      if (node) node.decided ??= { step, wins };
    };
    if (STARTS.includes(event.kind)) [nodes, line] = [[], []];
    if (event.kind === "checked") decide(line[ply + 1], event.isThreat);
    const isNew = line.length === 0 || "played" in event || event.kind === "passed";
    line.length = Math.min(line.length, isNew ? ply : ply + 1);
    if (isNew) line.push(nodes.push({ parent: line.at(-1) ?? null, depth: line.length, made: step }) - 1);
    const verdict = verdictOf(each);
    if (verdict !== undefined) decide(line.at(-1), verdict);
    // One winning move proves the position before it, and one defence with no answer refutes the attack before it.
    if (verdict && ["finished", "proved"].includes(event.kind)) decide(line.at(-2), true);
    if (event.kind === "answered" && !event.wins) decide(line.at(-2), false);
    return { nodes, count: nodes.length, current: line.at(-1) ?? 0 };
  });
});
