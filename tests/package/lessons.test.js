// Recomputes what the lessons quote. <span data-claim="zone nodes zones=false"> says: take the element in the
// figure "zone", search as its attributes say but without zones, and read `nodes` from the result.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { go, graph, grid, init, phutball, taquin } from "minorant";

await init();

const LESSONS = new URL("../../www/lessons/", import.meta.url);
const CLAIM = /<span data-claim="([^"]+)">([^<]*)<\/span>/g;

const isParried = (position) =>
  phutball.moves(position).length > 0 && phutball.search(position, { limits: [1] }).verdict === "no-win";

/** For each element, the facts that take a call of their own, and the search that gives the rest. */
const games = {
  taquin: {
    h: ({ board, heuristic }) => taquin.estimate(board, { heuristic }),
    // Half of all arrangements. The browser test compares this with the figure's own census.
    boards: ({ board }) => board.split(/[ /]/).reduce((product, _, i) => product * (i + 1), 1) / 2,
    search: ({ board, ...options }) => taquin.solve(board, options),
  },
  graph: { search: ({ graph: text, ...options }) => graph.solve(text, options) },
  grid: { search: ({ map, ...options }) => grid.solve(map, options) },
  phutball: {
    h: ({ position }) => phutball.bound(position),
    legal: ({ position }) => phutball.moves(position).length,
    /** The moves after which the opponent has no winning move. */
    parries: ({ position }) =>
      phutball
        .moves(position)
        .filter((move) => isParried(phutball.play(position, move)))
        .join(", "),
    /** The attacker's answer to the defence that holds out longest. */
    reply({ position }) {
      const { nodes } = phutball.search(position).proof;
      return nodes[0].defences.map(({ answer }) => nodes[answer]).find((node) => node?.length > 1).move;
    },
    search: ({ position, ...options }) => phutball.search(position, options),
  },
  go: { search: ({ position, ...options }) => go.capture(position, options) },
};

/** The search options among some name and value pairs. */
function optionsOf(pairs) {
  const read = (name, text) => (name !== "limits" && /^(false|[\d.]+)$/.test(text) ? JSON.parse(text) : text);
  const shown = ["panels", "overlays", "step", "played", "ply", "solution"];
  const kept = pairs.filter(([name]) => !shown.includes(name));
  return Object.fromEntries(
    kept.map(([name, text]) => (name === "without" ? [text, false] : [name, read(name, text)])),
  );
}

function figuresOf(html) {
  const figures = [...html.matchAll(/<figure id="([^"]+)">\s*<minorant-(\w+)([^>]*)>/g)];
  const pairsOf = (attributes) =>
    [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map((pair) => pair.slice(1));
  return new Map(figures.map(([, id, game, attributes]) => [id, { game, attributes: pairsOf(attributes) }]));
}

function compute(claim, figures) {
  const [id, fact, ...changes] = claim.split(" ");
  assert.ok(figures.has(id), `"${claim}" names no figure`);
  const { game, attributes } = figures.get(id);
  const options = optionsOf([...attributes, ...changes.map((change) => change.split("="))]);
  const { search, [fact]: call } = games[game];
  return call ? call(options) : fact.split(".").reduce((value, key) => value[key], search(options));
}

/** Counts of nodes, and numbers of two digits or more, that no claim vouches for. */
function unmarked(html) {
  const prose = html.replace(CLAIM, "…").replace(/<[^>]*>/g, "");
  return prose.match(/\b\d+\s+(\p{L}+\s+)?(nodes?|nœuds?)\b|\b\d([,\u00a0\u202f]?\d)+\b/gu) ?? [];
}

const read = (name) => readFileSync(new URL(name, LESSONS), "utf8");
const claimsOf = (html) => [...html.matchAll(CLAIM)].map(([, claim, text]) => ({ claim, text }));
const names = new Set(readdirSync(LESSONS).map((file) => file.split(".")[0]));

for (const name of names) {
  const pages = { en: read(`${name}.html`), fr: read(`${name}.fr.html`) };

  test(`${name}: both languages quote the engine's numbers, for the same figures`, () => {
    const figures = figuresOf(pages.en);
    assert.deepEqual(figuresOf(pages.fr), figures);
    const facts = claimsOf(pages.en).map(({ claim }) => ({ claim, value: compute(claim, figures) }));
    assert.ok(facts.length > 0);
    for (const [language, html] of Object.entries(pages)) {
      // Not every serif font has the narrow space that Intl puts between French thousands.
      const write = (value) => value.toLocaleString(language).replaceAll("\u202f", "\u00a0");
      const expected = facts.map(({ claim, value }) => ({ claim, text: write(value) }));
      assert.deepEqual(claimsOf(html), expected);
    }
  });

  test(`${name}: no number escapes the check`, () => {
    assert.deepEqual(Object.values(pages).flatMap(unmarked), []);
  });
}

test("the longer solution to play is the one that weighted A* finds", () => {
  const figures = figuresOf(read("admissible-heuristics.html"));
  const { played } = Object.fromEntries(figures.get("longer").attributes);
  assert.equal(played, compute("longer moves", figures).join(" "));
});

test("the win off the path is lost to path moves", () => {
  const figures = figuresOf(read("threat-search.html"));
  assert.deepEqual(
    ["path verdict", "path verdict moves=path", "limits verdict limits=1,1"].map((claim) =>
      compute(claim, figures),
    ),
    ["win", "no-win", "no-win"],
  );
});

test("an unmarked number is noticed", () => {
  const html =
    '<p>7 nodes, <b>8</b> generated nodes, 9\u00a0nœuds, 1,234, <span data-claim="a b">56</span> nodes</p>';
  assert.deepEqual(unmarked(html), ["7 nodes", "8 generated nodes", "9\u00a0nœuds", "1,234"]);
});
