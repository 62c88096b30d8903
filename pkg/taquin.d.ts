export * from "./taquin-audit.js";
export * from "./taquin-exercise.js";
export * from "./taquin-homework.js";
export type { Algorithm, EstimateOptions, Goal, GoalOptions, Heuristic, HeuristicFunction, ShuffleOptions, Solution, SolveOptions, } from "./taquin-search.js";
export { estimate, manhattan, play, shuffle, solve } from "./taquin-search.js";
export * from "./taquin-trace.js";
