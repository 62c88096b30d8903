// The `taquin` namespace of the API, gathered from its parts.
export * from "./taquin-audit.ts";
export * from "./taquin-exercise.ts";
export * from "./taquin-homework.ts";
export type {
  Algorithm,
  EstimateOptions,
  Goal,
  GoalOptions,
  Heuristic,
  HeuristicFunction,
  ShuffleOptions,
  Solution,
  SolveOptions,
} from "./taquin-search.ts";
export { estimate, manhattan, play, shuffle, solve } from "./taquin-search.ts";
export * from "./taquin-trace.ts";
