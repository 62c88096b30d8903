// Whatever a figure says must be true of what it shows, after any sequence of actions.

import { readFileSync } from "node:fs";
import { init, taquin } from "minorant";
import { GOAL_3 } from "./figure.js";
import { Goban } from "./go.js";
import { expect, SCRIPT, test } from "./host.js";
import { Lab, MANHATTAN } from "./lab.js";
import { Pitch } from "./phutball.js";

const KINDS = { taquin: Lab, phutball: Pitch, go: Goban };
const SEVEN_MOVES = 'board="4 1 3/7 2 5/8 0 6"';
const SNAPBACK = 'position="(;SZ[7]AB[cf][ae][be][ce][bg]AW[cg][dg][af][bf][df]MA[bg])"';

async function open({ page, visit }, game, attributes, script = SCRIPT) {
  await visit(`${script}<minorant-${game} ${attributes}></minorant-${game}>`);
  return new KINDS[game](page.locator(`minorant-${game}`));
}

/** The numbers that a picture has, from the top and then from the left. */
function tilesIn(svg) {
  const texts = [...svg.matchAll(/<text([^>]*)>(\d)<\/text>/g)].map(([, attributes, tile]) => {
    const [x, y] = ["x", "y"].map((name) => Number(new RegExp(` ${name}="([^"]+)"`).exec(attributes)[1]));
    return { x, y, tile };
  });
  return texts.sort((a, b) => a.y - b.y || a.x - b.x);
}

async function savedSvg(figure) {
  const [download] = await Promise.all([
    figure.element.page().waitForEvent("download"),
    figure.press("Save as SVG"),
  ]);
  const svg = readFileSync(await download.path(), "utf8");
  return { caption: /<title>(.*)<\/title>/.exec(svg)[1], tiles: tilesIn(svg) };
}

test("a written solution is checked from the start, even once the board is solved", async ({
  page,
  visit,
}) => {
  const figure = await open({ page, visit }, "taquin", `${SEVEN_MOVES} open="check"`);
  for (const tile of [8, 7, 4, 1, 2, 5, 6]) await figure.click(tile, figure.canvas.first());
  await figure.shows(GOAL_3);
  const panel = figure.element.locator("[data-panel=check]");
  await expect(panel.locator("canvas")).toHaveAccessibleName(/Row 1: 4, 1, 3/);
  await panel.getByRole("textbox", { name: /from the start, 4 1 3/ }).fill("LUURDRD");
  await figure.press("Check");
  await expect(panel.locator(".status")).toContainText("Right, and optimal: 7 moves");
});

test("a snapback is named in the exercise and in Compare, which counts the search for a cleaner capture apart", async ({
  page,
  visit,
}) => {
  const goban = await open({ page, visit }, "go", `${SNAPBACK} panels="exercise"`);
  await expect(goban.status).toContainText(/drawback.*a snapback/s);
  await goban.click("A1");
  await expect(goban.status).toContainText(/Solved.*may be captured back.*a snapback/s);
  await goban.set({ panels: "compare", maxNodes: 300_000 });
  await goban.press("Compare");
  const rows = goban.element.locator(".comparison tbody tr");
  await expect(rows.first().locator("td")).toContainText(["", "win, with a snapback", /^1$/]);
  await expect(rows.nth(1)).toContainText("win, with a snapback");
  await expect(rows.last()).toContainText(/Alpha-beta.*perhaps with a snapback/s);
  await expect(goban.element).toContainText(/cleaner capture took [\d,]+ more nodes/);
});

test("the computer does not replay the reader's move as its own", async ({ page, visit }) => {
  const pitch = await open(
    { page, visit },
    "phutball",
    'position="9x9 up ball E5" opponent="computer" open="game"',
  );
  await pitch.click("A1");
  await expect(pitch.element).toHaveAttribute("played", /^A1 ./);
  await pitch.press("Reset");
  await pitch.choose("My side", "Down");
  await expect(pitch.element).toHaveAttribute("played", "E6");
});

test("the exercise names the first move that went wrong, and Try again goes back to it", async ({
  page,
  visit,
}) => {
  const figure = await open({ page, visit }, "taquin", 'panels="exercise" exercise="solve"');
  await init();
  const { board, answer } = taquin.exercise({ kind: "solve" });
  const blank = board.split(/[ /]/).indexOf("0");
  const beside = [...Array(9).keys()].filter(
    (cell) =>
      Math.abs((cell % 3) - (blank % 3)) + Math.abs(Math.floor(cell / 3) - Math.floor(blank / 3)) === 1,
  );
  const wrong = beside.find((cell) => taquin.solve(taquin.play(board, cell)).length > answer);
  await figure.set({
    answer: [wrong, ...taquin.solve(taquin.play(board, wrong)).moves.slice(0, 2)].join(" "),
  });
  await expect(figure.status).toContainText("Move 1 leads away from the goal");
  await figure.press("Try again");
  await expect(figure.element).toHaveJSProperty("answer", null);
});

test("of a pasted start and goal, Use as goal takes the goal", async ({ page, visit }) => {
  const figure = await open({ page, visit }, "taquin", 'size="3x3" open="editor"');
  await figure.element.getByRole("textbox").fill("start = [2,8,3,1,6,4,7,0,5]\ngoal = [1,2,3,8,0,4,7,6,5]");
  await figure.press("Use as goal");
  await expect(figure.element).toHaveAttribute("goal", "snail");
});

test("a saved picture shows the puzzle with its solution, and the lab's shows the counterexample", async ({
  page,
  visit,
}) => {
  const figure = await open({ page, visit }, "taquin", `${SEVEN_MOVES} open="share"`);
  await figure.press("Solve");
  await figure.shows(GOAL_3);
  const { caption, tiles } = await savedSvg(figure);
  expect(caption).toMatch(/Optimal solution: 7 moves.*Tile numbers: 8 7 4 1 2 5 6/);
  expect(tiles.map(({ tile }) => tile).join("")).toBe("41372586");

  await figure.set({ panels: "lab share" });
  await figure.run(MANHATTAN.replace("return sum", "return 2 * sum"));
  await expect(figure.element.locator(".counterexample canvas")).toHaveAccessibleName(/Row 3: 7, 8, blank/);
  const lab = await savedSvg(figure);
  expect(lab.caption).toMatch(/Not admissible.*h = 2, but the goal is only 1 move away/);
  const [five, six, seven, eight] = [..."5678"].map((name) => lab.tiles.find(({ tile }) => tile === name));
  const isGoal = six.y === five.y && eight.x - seven.x < 1.5 * (six.x - five.x);
  expect(isGoal).toBe(false);
});

test("a fault in a file is not blamed on the code that was run before it", async ({ page, visit }) => {
  const lab = await open({ page, visit }, "taquin", 'size="3x3" panels="lab"');
  await lab.run(MANHATTAN);
  await expect(lab.verdict).toContainText("Admissible");
  await lab.upload("1 2 3/4 5 6/7 8 0,0\n1 2 3/4 5 6/7 0 8,many");
  await expect(lab.alert).toContainText(/line 2/i);
  await expect(lab.element.locator(".faulty, .problem code")).toHaveCount(0);
});

test("each result says which weight it used", async ({ page, visit }) => {
  const attributes = `${SEVEN_MOVES} weight="2" compare="a-star manhattan" exercise="a-star" open="compare exercise"`;
  const figure = await open({ page, visit }, "taquin", attributes);
  await figure.press("Compare");
  await expect(figure.element.locator(".comparison tbody")).toContainText("2 × Manhattan");
  await expect(figure.element.locator(".prompt")).toContainText("2 × h");
  await figure.press("Solve");
  await expect(figure.element.locator(".figure")).toContainText("This search used no weight. Yours, 2,");
});

test("a refusal, and a verdict that was read aloud, go when the position or the limits change", async ({
  page,
  visit,
}) => {
  const remembering = SCRIPT.replace("<script", "<script data-minorant-remember");
  const pitch = await open(
    { page, visit },
    "phutball",
    'position="7x9 up ball D6 men A2" limits="1"',
    remembering,
  );
  for (const change of [{ limits: "1,1" }, { position: "7x9 up ball D3 men A2" }]) {
    await pitch.search();
    await expect(pitch.spoken).toContainText("No win");
    await pitch.set(change);
    await expect(pitch.spoken).not.toContainText("No win");
  }
  for (const change of [() => pitch.set({ limits: "1,2" }), () => pitch.click("B2"), () => page.reload()]) {
    await pitch.click("A2");
    await expect(pitch.alert).toBeVisible();
    await change();
    await expect(pitch.canvas).toBeVisible();
    await expect(pitch.alert).toHaveCount(0);
  }
});

test("a link into another proof than the one that is found opens whole", async ({ page, visit }) => {
  const attributes = 'position="7x7 up ball D4" limits="1,2,1" asked="search"';
  const pitch = await open({ page, visit }, "phutball", attributes);
  for (const [first, line] of [
    ["D5", "D5 pass D6"],
    ["D6", "D6 pass D5"],
  ]) {
    await pitch.set({ proof: line });
    await expect(pitch.status).toContainText(`Up wins with ${first}`);
    await expect(pitch.caption).toContainText(`${line.slice(-2)} is a threat`);
    await expect(pitch.element).toHaveAttribute("proof", line);
    await expect(pitch.alert).toHaveCount(0);
  }
});
