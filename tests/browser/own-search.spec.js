// The reader's own search and widening: judged in the lab, watched, and compared.

import { right } from "../searches/right.js";
import { violations } from "./axe.js";
import { Lab } from "./lab.js";
import { expect, test } from "./workbench.js";

const A_STAR = `const search = ${Object.values(right)[0][1]}`;

async function openLab(open, game, tab) {
  const desk = await open(game);
  await desk.tab("Lab");
  if (tab) await desk.tab(tab);
  return [desk, new Lab(desk.element)];
}

test("a starter's fault is named, and plays to the first step that a right search could not take", async ({
  page,
  open,
}) => {
  const [desk, lab] = await openLab(open, "graph");
  const before = await desk.element.getAttribute("graph");
  await desk.choose("Start from", "IDA*, with a fault");
  await desk.press("Run");
  await expect(desk.panel).toContainText("The likely cause: The bound is raised wrongly.");
  await desk.choose("Start from", "A*, with another fault");
  await desk.press("Run");
  await expect(lab.verdict).toContainText("returned S → G, which costs 3, but S → A → G costs 2");

  await page.clock.install();
  await desk.press("Watch it go wrong");
  await expect(async () => {
    await page.clock.runFor(1000);
    expect(await desk.part(".sentence").innerText()).toMatch(/returns S → G.*G is still open, with f = 2/);
  }).toPass({ intervals: [0] });
  await expect(desk.part(".order")).toHaveText([/\(2\)\s+S, A\s*$/, /S, A\s+The path costs 2/]);
  await desk.fits("both searches", [".sides > :first-child .map", ".sides > :last-child .map", ".playback"]);
  await page.clock.resume();
  expect(await violations(page)).toEqual([]);

  await desk.panel.press("Control+z");
  await expect(desk.element).toHaveAttribute("graph", before);
});

test("the reader's graph comes back after a counterexample has taken its place", async ({ open }) => {
  const [desk] = await openLab(open, "graph");
  const before = await desk.element.getAttribute("graph");
  await expect(desk.element).not.toContainText("Stopped");
  await desk.press("Run");
  for (const [tab, button] of [
    ["Lab", "Watch it on your graph"],
    ["Play", "Back to your graph"],
  ]) {
    await desk.tab("Lab");
    await desk.press("Watch it go wrong");
    await expect(desk.element).not.toHaveAttribute("graph", before);
    await desk.tab(tab);
    await desk.press(button);
    await expect(desk.element).toHaveAttribute("graph", before);
  }
});

test("playing stops in the middle of a search, where it first leaves the order of f", async ({ open }) => {
  const [desk, lab] = await openLab(open, "graph");
  await lab.run(A_STAR.replace(/h\(\w\.path\.at\(-1\)\)/g, "0"));
  await expect(desk.panel).toContainText("ordered by g alone");
  await desk.press("Watch it go wrong");
  await desk.choose("Speed", "16×");
  await expect(desk.part(".sentence")).toHaveText(
    /successors of node A.*could not have done that: G is still open/,
  );
  await expect(desk.part(".playback .primary")).toHaveText("Play");
});

test("an exception marks its line, and a loop that makes no call gets its graph", async ({ open }) => {
  const [desk, lab] = await openLab(open, "graph");
  await lab.run(
    "function search(problem) {\n  const pair = [problem.start, 0];\n  problem.successors(pair);\n}",
  );
  await expect(lab.verdict).toContainText(/given an array.*on line 3/);
  await expect(desk.part(".faulty")).toHaveText("problem.successors(pair);");

  await lab.type("function search(problem) { while (!problem.isGoal(problem.start)) for (;;); }");
  await lab.editor.press("Control+Enter");
  await expect(lab.verdict).toContainText("had not returned after 5 seconds", { timeout: 15_000 });
  await expect(desk.part(".counterexample [data-node]")).toHaveCount(3);
});

test("a right search joins Compare, and follows the reader to the grid and the Taquin", async ({ open }) => {
  const [graph, lab] = await openLab(open, "graph");
  await lab.run(A_STAR);
  await expect(lab.verdict).toContainText(/No fault was found.*does not reopen a node/s);
  await graph.tab("Compare");
  await expect(graph.part(".runs tr").last()).toHaveText(/Your search\s+S B D G\s+✓ 10/);

  const [grid, gridLab] = await openLab(open, "grid", "Your own search");
  await grid.set({ map: "S.#G/....", neighbours: 4 });
  await grid.choose("Start from", "Your code from another figure");
  await grid.press("Run");
  await expect(gridLab.verdict).toContainText("(0,0) → (1,0) → (1,1) → (2,1) → (3,1) → (3,0), which costs 5");
  await grid.press("Watch it");
  await grid.tab("Compare");
  await expect(grid.part(".sides > :last-child")).toContainText("Your search returns");

  const [taquin, taquinLab] = await openLab(open, "taquin", "Your own search");
  await taquin.set({ board: "4 1 3/7 2 5/8 0 6", compare: "a-star manhattan" });
  await taquin.choose("Start from", "Your code from another figure");
  await taquin.press("Run");
  await expect(taquinLab.verdict).toContainText("a path of 7 moves");
  await taquin.press("Watch it");
  await expect(taquin.tree).toHaveCount(2);
  await taquin.tab("Compare");
  await expect(taquin.part(".runs tr").last()).toHaveText(/Your search\s+7\s/);
});

test("the reader's widening is set beside ours, and an endless one is stopped", async ({ open }) => {
  const [desk, lab] = await openLab(open, "phutball", "Lab: widen the limits");
  await desk.press("Run");
  await expect(lab.verdict).toContainText("finds 3 of the 7 wins");
  await desk.choose("Start from", "Order by order");
  await desk.press("Run");
  await expect(lab.verdict).toContainText("finds all 7 wins");
  await lab.run("function widen(search) { for (;;) search([0]); }");
  await expect(lab.verdict).toContainText("finds 0 of the 7 wins");
  await lab.run("function widen(search) {\n  search([-1]);\n}");
  await expect(desk.part(".problem")).toContainText(/whole number.*Line 2/s);
});
