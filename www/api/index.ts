export { init, type MinorantError } from "./init.ts";
export * as taquin from "./taquin.ts";
