// The entry point of pkg/index.js, the JavaScript API. docs/api.md is its manual.
export * as go from "./go.ts";
export * as graph from "./graph.ts";
export * as grid from "./grid.ts";
export { init, type MinorantError } from "./init.ts";
/** @internal The command shares this module's copy of the core. */
export * as internal from "./internal.ts";
export * as phutball from "./phutball.ts";
export * as taquin from "./taquin.ts";
