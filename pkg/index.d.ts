export * as go from "./go.js";
export { init, type MinorantError } from "./init.js";
export * as phutball from "./phutball.js";
export * as taquin from "./taquin.js";
