export * as go from "./go.ts";
export { init, type MinorantError } from "./init.ts";
export * as phutball from "./phutball.ts";
export * as taquin from "./taquin.ts";
