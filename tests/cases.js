// Prints the names of the API's functions, and what it gives for each of cases.json. The Python tests compare their
// own results with these.

import { readFileSync } from "node:fs";
import { go, graph, grid, init, phutball, taquin } from "../pkg/index.js";

await init();
const games = { taquin, graph, grid, phutball, go };
const cases = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8"));

const results = cases.map(([name, args, ...options]) => {
  const [game, call] = name.split(".");
  try {
    return { result: games[game][call](...args, ...options) };
  } catch ({ code, message }) {
    return { code, message };
  }
});
const names = Object.entries(games).flatMap(([game, calls]) =>
  Object.keys(calls).map((it) => `${game}.${it}`),
);
console.log(JSON.stringify({ names, results }));
