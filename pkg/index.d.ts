export * as go from "./go.js";
export * as graph from "./graph.js";
export * as grid from "./grid.js";
export { init, type MinorantError } from "./init.js";
export * as phutball from "./phutball.js";
export * as taquin from "./taquin.js";
