import { readFile } from "node:fs/promises";
import { init, taquin } from "../../pkg/index.js";
import { enforcePolicy, expect, GOAL_3, HARDEST_3, REVERSED_5, test } from "./figure.js";

test.beforeAll(() => init());

const panel = (figure, name) => figure.element.locator(`[data-panel=${name}]`);

test("the reason for h is spelt out and drawn, for each heuristic", async ({ figure }) => {
  await figure.set({ board: "3 1 2/4 5 6/7 8 0", panels: "board reason" });
  const pictures = new Set();
  for (const [name, terms] of [
    ["Misplaced tiles", ["1 + 1 + 1 = 3", "h = 3"]],
    ["Manhattan distance", ["2 + 1 + 1 = 4", "h = 4"]],
    ["Linear conflict", ["2 + 1 + 1 = 4", "3–1, 3–2", "3", "h = 4 + 2 × 1 = 6"]],
  ]) {
    await figure.choose("Heuristic", name);
    await expect(figure.element.locator(".terms dd")).toHaveText(terms);
    pictures.add(await figure.pixels());
  }
  expect(pictures.size).toBe(3);
});

test("pattern tables are built in slices, and then give h", async ({ figure }) => {
  const board = taquin.shuffle({ seed: 1 });
  await figure.set({ board, panels: "reason" });
  const meanwhile = await figure.element.evaluate(async (element) => {
    element.heuristic = "pattern-database";
    await element.updateComplete;
    return element.shadowRoot.textContent;
  });
  expect(meanwhile).toContain("Building the pattern tables");
  const h = taquin.estimate(board, { heuristic: "pattern-database" });
  await expect(figure.element.locator(".terms dd").last()).toHaveText(
    new RegExp(`max\\(\\d+, \\d+\\) = ${h}$`),
  );
  await expect(figure.element.getByText("which give h")).toHaveCount(1);
});

test("the census counts overestimates, and a point loads one of its boards", async ({ figure }) => {
  await figure.set({ panels: "admissibility" });
  const verdict = panel(figure, "admissibility").getByRole("status");
  await expect(verdict).toContainText("no overestimate among its 181,440 boards");
  await expect(figure.element.locator(".chart path.hollow")).toHaveCount(0);
  await figure.choose("True distance", "31");
  expect([HARDEST_3, "6 4 7/8 5 0/3 2 1"]).toContain(await figure.board());

  await figure.choose("Weight on h", "1.5");
  await expect(verdict).toContainText(/overestimates on [\d,]+ of the 181,440/);
  await figure.element.locator(".chart path.hollow").last().click({ force: true });
  const board = await figure.board();
  expect(1.5 * taquin.manhattan(board)).toBeGreaterThan(taquin.solve(board).length);
});

test("the profile follows the board along a shortest solution", async ({ figure }) => {
  await figure.set({ board: "1 2 3/4 5 6/0 7 8", panels: "board profile" });
  const chart = figure.element.locator(".chart");
  await expect(chart).toHaveAccessibleName("Optimal solution: 2 moves. g: 0; 1; 2. h: 2; 1; 0. f: 2; 2; 2.");
  await figure.click(7);
  await expect(figure.element.locator(".facts dd")).toHaveText(["1", "1", "2"]);
  await figure.set({ weight: 2 });
  await expect(chart).toHaveAccessibleName(/f: 4; 3; 2\.$/);
});

test("a comparison gives the engine's figures, and saves them", async ({ page, figure }) => {
  await figure.set({ board: HARDEST_3, panels: "compare" });
  await figure.open("Conventions");
  await figure.choose("Nodes for each run", "100,000");
  await figure.press("Compare");
  const rows = figure.element.locator(".runs tbody tr");
  await expect(rows).toHaveCount(9);
  await expect(rows.first()).toContainText(/budget\s*100,000/);
  const [download] = await Promise.all([page.waitForEvent("download"), figure.press("Save as CSV")]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\r\n").slice(1);
  expect(lines).toHaveLength(9);
  for (const line of lines) {
    const [board, , algorithm, heuristic, , maxNodes, status, length, generated] = JSON.parse(
      `[${line.replace(/,(?=,|$)/g, ",null")}]`,
    );
    expect(taquin.solve(board, { algorithm, heuristic, maxNodes })).toMatchObject({
      status,
      length,
      generated,
    });
  }
});

test("a comparison can be stopped", async ({ figure }) => {
  await figure.set({ board: REVERSED_5, panels: "compare" });
  await figure.open("Conventions");
  await figure.choose("Nodes for each run", "100,000,000");
  await figure.press("Compare");
  const rows = figure.element.locator(".runs tbody tr");
  await expect(rows.first()).toBeVisible();
  await figure.press("Stop comparing");
  await expect(figure.button("Compare")).toBeEnabled();
  await expect(rows.last()).toContainText("…");
});

test.describe("exercises", () => {
  const feedback = (figure) => figure.element.locator(".feedback");
  const shown = async (figure) => {
    const label = await figure.element.locator(".picture canvas").getAttribute("aria-label");
    return label
      .replace(/Row 1: |,|\.$/g, "")
      .replace(/\. Row \d: /g, "/")
      .replace("blank", "0");
  };
  const answer = async (figure, text) => {
    await figure.element.getByLabel("Your answer").fill(String(text));
    await figure.element.getByLabel("Your answer").press("Enter");
  };

  test("a seed gives the same boards for ever", async ({ figure }) => {
    const boards = [];
    for (const exercise of ["estimate", "a-star", "ida-star"]) {
      await figure.set({ panels: "exercise", exercise, seed: 7 });
      boards.push(await shown(figure));
    }
    expect(boards).toEqual(["0 4 6/7 5 1/2 3 8", "6 2 3/7 1 4/5 8 0", "6 2 3/7 1 4/5 8 0"]);
  });

  test("h and the next bound are marked and explained", async ({ figure }) => {
    await figure.set({ panels: "exercise", heuristic: "misplaced" });
    const h = taquin.estimate(await shown(figure), { heuristic: "misplaced" });
    await answer(figure, "");
    await expect(feedback(figure)).toHaveText("Type a number.");
    await answer(figure, h + 1);
    await expect(feedback(figure)).toContainText(`No: the answer is ${h}.`);
    await expect(feedback(figure)).toContainText("1 + 1");

    for (const weight of [1, 1.5, 10]) {
      await figure.set({ exercise: "ida-star", weight });
      const options = { algorithm: "ida-star", heuristic: "misplaced", weight, maxNodes: 1e5 };
      const [first, second] = taquin.solve(await shown(figure), options).iterations;
      await answer(figure, second.bound);
      await expect(feedback(figure)).toContainText(
        `Right. The first bound is the start’s f, ${first.bound}.`,
      );
    }
  });

  test("A* takes the least f, then the least h, then the oldest", async ({ figure }) => {
    await figure.set({ panels: "exercise", exercise: "a-star" });
    const candidates = figure.element.locator(".candidate");
    for (let round = 0; round < 6; round++) {
      const ranks = (await candidates.allTextContents()).map((text) => {
        const [g, h] = text
          .match(/g (\d+), h (\d+)/)
          .slice(1)
          .map(Number);
        return 100 * (g + h) + h;
      });
      const best = ranks.indexOf(Math.min(...ranks));
      await candidates.nth((best + 1) % ranks.length).click();
      await expect(feedback(figure)).toContainText(`No: the answer is node ${best + 1}.`);
      await candidates.nth(best).click();
      await expect(feedback(figure)).toContainText("Right.");
      await figure.press("Another");
    }
  });

  test("a move off every shortest path is pointed out", async ({ figure }) => {
    await figure.set({ panels: "exercise", exercise: "solve", seed: 7 });
    await expect(figure.element.locator(".prompt")).toHaveText("Reach the goal in exactly 8 moves.");
    let board = taquin.shuffle({ size: "3x3", moves: 8, seed: 7 });
    const slide = (cell) => {
      const offset = cell - board.split(/[ /]/).indexOf("0");
      board = taquin.play(board, cell);
      const key = { 1: "Left", "-1": "Right", 3: "Up", "-3": "Down" }[offset];
      return figure.element.getByRole("application").press(`Arrow${key}`);
    };
    const { moves } = taquin.solve(board);
    for (const cell of moves) await slide(cell);
    expect(board).toBe(GOAL_3);
    await expect(feedback(figure)).toHaveText("Solved in 8 moves. That is optimal.");
    await slide(7);
    await expect(feedback(figure)).toContainText("9 + 1 = 10 moves, not 8");
  });

  test("a bad seed or kind is named", async ({ figure }) => {
    await figure.set({ panels: "exercise", seed: "<b>" });
    await expect(figure.alert).toContainText("Seed must be a whole number, 0 or more, not <b>");
    await figure.set({ seed: 2, exercise: "essay" });
    await expect(figure.alert).toContainText('"essay" is not a value of exercise');
  });
});

test("every panel works in French under a strict CSP", async ({ page, figure }) => {
  const violations = await enforcePolicy(page);
  await figure.set({ lang: "fr", board: HARDEST_3, open: "reason admissibility profile compare exercise" });
  await expect(panel(figure, "admissibility")).toContainText("aucune surestimation");
  await expect(panel(figure, "profile")).toContainText("31 coups");
  await figure.press("Comparer");
  await Promise.all([page.waitForEvent("download"), figure.press("Enregistrer en CSV")]);
  expect(await violations()).toEqual([]);
});

test("a bad weight is named once, beside the plot for the last good one", async ({ figure }) => {
  await figure.set({ board: HARDEST_3, panels: "admissibility", weight: -1 });
  await expect(figure.alert).toHaveText(/from 0 to 10/);
  await expect(figure.element.locator(".chart")).toHaveAccessibleName(/^Admissible/);
  await figure.choose("Weight on h", "2");
  await expect(figure.element.locator(".chart")).toHaveAccessibleName(/^Not admissible/);
  await expect(figure.alert).toHaveCount(0);
});
