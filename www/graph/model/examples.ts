// The graphs that the workbench offers. All but the first two are small traps, each for one classic mistake.
import type { Change } from "../../model/state.ts";
import { canonical, type GraphState, load } from "./graph.ts";

const ENDS = "start: S; goal: G";

/** The roads and straight-line distances are those of Russell and Norvig's Artificial Intelligence: A Modern Approach. */
const ROMANIA = `Arad -- Zerind 75 -- Oradea 71 -- Sibiu 151; Arad -- Sibiu 140 -- Fagaras 99 -- Bucharest 211
Arad -- Timisoara 118 -- Lugoj 111 -- Mehadia 70 -- Drobeta 75 -- Craiova 120 -- Pitesti 138
Sibiu -- Rimnicu 80 -- Pitesti 97 -- Bucharest 101 -- Giurgiu 90; Rimnicu -- Craiova 146
Bucharest -- Urziceni 85 -- Hirsova 98 -- Eforie 86; Urziceni -- Vaslui 142 -- Iasi 92 -- Neamt 87
h: Arad=366, Bucharest=0, Craiova=160, Drobeta=242, Eforie=161, Fagaras=176, Giurgiu=77, Hirsova=151, Iasi=226, Lugoj=244
h: Mehadia=241, Neamt=234, Oradea=380, Pitesti=100, Rimnicu=193, Sibiu=253, Timisoara=329, Urziceni=80, Vaslui=199, Zerind=374
at: Oradea=130 36, Zerind=60 76, Arad=46 134, Timisoara=50 196, Lugoj=118 236, Mehadia=104 290, Drobeta=110 344, Craiova=226 344
at: Sibiu=176 146, Rimnicu=206 210, Fagaras=292 150, Pitesti=296 252, Bucharest=382 290, Giurgiu=350 344, Urziceni=466 246
at: Hirsova=560 264, Eforie=560 340, Vaslui=526 160, Iasi=482 96, Neamt=400 56
start: Arad; goal: Bucharest`;

export const EXAMPLES = {
  first: [
    `S -- A 2; S -- B 4; A -- C 6; A -- D 5; B -- D 2; B -- E 4; C -- G 3; D -- G 4; E -- G 5; ${ENDS}
    h: S=8, A=7, B=6, C=3, D=4, E=3, G=0; at: S=44 190, A=180 80, B=180 300, C=400 56, D=350 190, E=400 324, G=556 190`,
    {},
  ],
  romania: [ROMANIA, {}],
  greedy: [
    `S -> A 2 -> G 9; S -> B 2 -> C 2 -> G 2; h: S=5, A=1, B=4, C=2, G=0; ${ENDS}`,
    { algorithm: "greedy" },
  ],
  fewest: [
    `S -> A 6 -> G 6; S -> B 2 -> C 2 -> G 2; h: S=5, A=5, B=4, C=2, G=0; ${ENDS}`,
    { algorithm: "breadth-first" },
  ],
  early: [`S -> A 1 -> G 7; S -> B 3 -> G 2; h: S=2, A=1, B=2, G=0; ${ENDS}`, { goalTest: "generation" }],
  overestimate: [`S -> A 2 -> G 2; S -> B 3 -> G 3; h: S=4, A=7, B=3, G=0; ${ENDS}`, {}],
  reopening: [`S -> A 2 -> C 2 -> G 6; S -> B 3 -> C 4; h: S=3, A=8, B=2, C=1, G=0; ${ENDS}`, {}],
  closed: [
    `S -> A 2 -> C 2 -> G 6; S -> B 3 -> C 4; h: S=3, A=8, B=2, C=1, G=0; ${ENDS}`,
    { duplicates: "closed" },
  ],
  cycle: [
    `S -> A 1 -> B 1 -> S 1; B -> G 2; h: S=4, A=3, B=2, G=0; ${ENDS}`,
    { algorithm: "depth-first", duplicates: "keep" },
  ],
} satisfies Record<string, [string, Partial<GraphState>]>;

const USUAL: Partial<GraphState> = {
  algorithm: "a-star",
  weight: 1,
  depthLimit: null,
  preset: null,
  ties: null,
  duplicates: null,
  goalTest: null,
  successors: null,
};

export function showExample(name: keyof typeof EXAMPLES): Change<GraphState> {
  const [text, options] = EXAMPLES[name];
  return { ...load(canonical(text)), ...USUAL, ...options };
}
