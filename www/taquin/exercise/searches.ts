// The moments of a real search that the exercises ask about.
import { TaquinTrace, taquinTiles } from "#core";
import { finish } from "../../engine/job.ts";
import { Recording } from "../search/recording.ts";
import type { Rules } from "./questions.ts";

function record(board: string, algorithm: "a-star" | "ida-star", rules: Rules): Recording {
  const [, events] = finish(new TaquinTrace(board, { ...rules, algorithm }, false));
  return new Recording(taquinTiles(board).tiles, events);
}

/** A*'s open list, oldest first, after so many expansions, and the node that it went on to expand. */
export function openList(board: string, rules: Rules, expansions: number) {
  const recording = record(board, "a-star", rules);
  const next = recording.steps.filter(({ kind }) => kind === "expanded")[expansions]?.node;
  if (!next?.at.selected) return undefined;
  return { next, open: recording.open(next.at.selected - 1).sort((a, b) => a.number - b.number) };
}

/** IDA*'s first iteration, if a second follows within so many nodes. */
export function firstIteration(board: string, rules: Rules, nodes: number) {
  const { steps } = record(board, "ida-star", rules);
  const second = steps.find(({ iteration }) => iteration === 2);
  if (!second || second.generated > nodes) return undefined;
  const cutOff = steps.filter(({ kind, iteration }) => kind === "cutOff" && iteration === 1);
  return { bound: second.node.f, cutOff: cutOff.map(({ node }) => node.f), next: second.bound };
}
